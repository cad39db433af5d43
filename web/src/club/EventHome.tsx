// What a player sees of the event on their phone.

import { useState } from "preact/hooks";
import { explain, say } from "../language/words";
import type { CardLine, OwnPart } from "../protocol/messages";
import { directorKey } from "../state/identity";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { confirm } from "../widgets/dialogs";
import { Choice, TextField } from "../widgets/fields";
import { Card, Page } from "../widgets/frame";
import { attempt } from "../widgets/messages";
import { byName, gamesOf, playerNumbered, roundInWords, signed, titleOf, useEvent } from "./event";
import type { ClubEvent } from "./event";
import { RoundClock } from "./RoundClock";
import { ScoreForm } from "./ScoreForm";
import { ByDivision, Pairings, ScoreCard, Season, Standings } from "./tables";

interface Props {
  session: Session;
  event: ClubEvent;
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function WhoAreYou({ session, event }: Props) {
  const [typed, setTyped] = useState("");
  const free = byName(event.players).filter(({ nick }) => !nick);
  const first = plain(session.name).split("_")[0] ?? "";
  const likely = free.filter(({ name }) => plain(name).includes(first));
  const shown = [...new Set([...likely, ...free])].filter(({ name }) =>
    plain(name).includes(plain(typed)),
  );
  return (
    <Card title={say("club.whoAreYou")}>
      <p class="muted">{say("club.whoAreYouHelp")}</p>
      {free.length > 8 && (
        <TextField label={say("search")} hidesLabel value={typed} onChange={setTyped} />
      )}
      <div class="names people">
        {shown.map(({ player, name }) => (
          <button
            key={player}
            onClick={() =>
              confirm(say("club.areYou", { name }), say("yes"), () =>
                attempt(session.ask("claim", { player })),
              )
            }
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </Card>
  );
}

function Reporting({ session, event, you, line }: Props & { you: OwnPart; line: CardLine }) {
  const [isCorrecting, setCorrecting] = useState(false);
  const name = playerNumbered(event, line.opponent)?.name ?? "";
  const report = (scores: { score: number; against: number; sure?: boolean }) =>
    session.ask("report", { round: line.round, ...scores }).then(() => setCorrecting(false));
  const known = you.to_agree ?? line.reported;
  const [score = 0, against = 0] = known ?? [];
  if (!known || isCorrecting)
    return (
      <ScoreForm
        names={[say("club.yourScore"), name]}
        scores={known}
        verb={say("club.sendScores")}
        onSubmit={report}
      />
    );
  return (
    <>
      <p role="status">
        {say(you.to_agree ? "club.theySay" : "club.awaitingAgreement", { name, score, against })}
      </p>
      <div class="buttons">
        <button onClick={() => setCorrecting(true)}>{say("club.changeScores")}</button>
        {you.to_agree && (
          <button class="primary" onClick={() => attempt(report({ score, against }))}>
            {say("club.confirm")}
          </button>
        )}
      </div>
    </>
  );
}

function OwnGame({ you, ...props }: Props & { you: OwnPart }) {
  const { line, table } = you;
  if (!line) return <p>{say("club.notPaired")}</p>;
  const { kind, board = "", starts, handicap, score = 0, against = 0, spread, outcome } = line;
  const name = playerNumbered(props.event, line.opponent)?.name ?? "";
  return (
    <>
      <p class="own-game">
        {kind !== "game"
          ? say(`club.you.${kind}`)
          : say(table ? "club.youPlayOnline" : "club.youPlay", { board, name })}
      </p>
      {kind === "game" && spread === undefined && (
        <p>
          {say(starts ? "club.youStart" : "club.theyStart", { name })}{" "}
          {handicap && say("club.yourHandicap", { count: handicap })}
        </p>
      )}
      {kind === "bye" && table && <p>{say("club.botStandsIn")}</p>}
      {outcome && (
        <p role="status">
          <b>{say(`club.outcome.${outcome}`)}</b>{" "}
          {kind === "game" ? `${score}–${against}` : signed(score)}
        </p>
      )}
      {table && (
        <a class="button primary large" href={linkWithin({ table })}>
          {say("club.toTable")}
        </a>
      )}
      {!table && kind === "game" && spread === undefined && (
        <Reporting key={line.round} {...props} you={you} line={line} />
      )}
    </>
  );
}

function OwnCard({ session, event }: Props) {
  const [isOther, setOther] = useState(false);
  const own = playerNumbered(event, event.you?.player);
  if (!event.you || !own || (isOther && !own.nick))
    return <WhoAreYou session={session} event={event} />;
  return (
    <Card title={own.name}>
      <OwnGame session={session} event={event} you={event.you} />
      {!own.nick && (
        <button class="link" onClick={() => setOther(true)}>
          {say("club.notMe")}
        </button>
      )}
    </Card>
  );
}

export function EventLists({ session, event }: Props) {
  const [list, setList] = useState<"pairings" | "standings" | "season">("pairings");
  const own = event.you?.player;
  return (
    <section class="card stack">
      <Choice
        label={say("lists")}
        value={list}
        options={(["pairings", "standings", "season"] as const).map((key) => [
          key,
          say(`club.${key}`),
        ])}
        onChange={setList}
      />
      {list === "season" ? (
        <Season session={session} />
      ) : (
        <ByDivision
          event={event}
          draw={(players) =>
            list === "pairings" ? (
              <Pairings games={gamesOf(players)} own={own} />
            ) : (
              <Standings players={players} own={own} />
            )
          }
        />
      )}
    </section>
  );
}

export function BoardTools() {
  return (
    <div class="menu">
      <a class="button" href={linkWithin({ event: "judge" })}>
        {say("club.judge")}
      </a>
      <a class="button" href={linkWithin({ event: "clock" })}>
        {say("club.gameClock")}
      </a>
    </div>
  );
}

export function EventHome({ session }: { session: Session }) {
  const { event, error } = useEvent(session);
  return (
    <Page session={session} title={titleOf(event)}>
      {event ? (
        <>
          <p class="round-bar">
            <b>{roundInWords(event)}</b> <RoundClock event={event} />
          </p>
          <div class="columns even">
            <div class="stack">
              <OwnCard session={session} event={event} />
              <BoardTools />
              {event.you && event.you.card.length > 1 && (
                <Card title={say("club.yourCard")}>
                  <ScoreCard event={event} card={event.you.card} />
                </Card>
              )}
            </div>
            <EventLists session={session} event={event} />
          </div>
          {directorKey.get() && <a href={linkWithin({ event: "direct" })}>{say("club.direct")}</a>}
        </>
      ) : (
        <p role="status">{error ? explain(error) : say("connecting")}</p>
      )}
    </Page>
  );
}
