import { useEffect, useState } from "preact/hooks";
import { explain, language, say } from "../language/words";
import { Pager } from "../lobby/Pager";
import { refusalCode } from "../protocol/connection";
import { directorKey } from "../state/identity";
import { linkToShare, linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { confirm, showDialog } from "../widgets/dialogs";
import { Choice } from "../widgets/fields";
import { Card, Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { ShareLink } from "../widgets/ShareLink";
import { direct, download } from "./directing";
import type { Desk } from "./directing";
import { DirectPlayers } from "./DirectPlayers";
import { DirectRound } from "./DirectRound";
import { DirectSettings } from "./DirectSettings";
import { divisionsOf, titleOf, useEvent } from "./event";
import { ByDivision, Season, Standings } from "./tables";

const PARTS = ["games", "players", "settings", "log"] as const;

function useLog(session: Session, before?: number) {
  return useAnswer(
    [session.eventRevisions, session.connection.isOnline, directorKey.get(), before],
    () => session.ask("event-log", { key: directorKey.get() ?? "", before }),
  );
}

function Log({ session }: Desk) {
  const [before, setBefore] = useState<number>();
  const changes = useLog(session, before).value?.changes ?? [];
  const oldest = changes.at(-1)?.number ?? 1;
  const undo = (number: number, what: string) => () =>
    confirm(what, say("undo"), () => attempt(direct(session, { action: "undo", number })));
  return (
    <>
      <ul class="list">
        {changes.map(({ number, time, by, what, undone }) => (
          <li key={number}>
            <span>
              {undone ? <s>{what}</s> : what}
              <small class="muted">
                {number} ·{" "}
                {new Date(time * 1000).toLocaleTimeString(language(), { timeStyle: "short" })} ·{" "}
                <bdi>{by}</bdi>
              </small>
            </span>
            {number > 1 && !undone && <button onClick={undo(number, what)}>{say("undo")}</button>}
          </li>
        ))}
      </ul>
      <Pager at={before} next={oldest > 1 ? oldest : undefined} onTurn={setBefore} />
    </>
  );
}

function Outlets(desk: Desk) {
  const { session, event } = desk;
  const share = (phrase: "club.playersLink" | "club.wall" | "club.kiosk", page: string) => {
    const link = linkToShare(session.welcome?.url, { event: page });
    const show = () =>
      showDialog(say(phrase), () => (
        <>
          <ShareLink link={link} />
          <a class="button" href={linkWithin({ event: page })} target="_blank">
            {say("open")}
          </a>
        </>
      ));
    return <button onClick={show}>{say(phrase)}</button>;
  };
  return (
    <Card title={say("club.share")}>
      <div class="menu">
        {share("club.playersLink", "home")}
        {share("club.wall", "wall")}
        {share("club.kiosk", "kiosk")}
        <a class="button" href={linkWithin({ event: "print" })}>
          {say("club.print")}
        </a>
      </div>
      <div class="names">
        {["csv", "tou"].map((format) => (
          <button key={format} onClick={() => attempt(download(desk, format))}>
            {say("club.download", { name: `.${format}` })}
          </button>
        ))}
        {divisionsOf(event).map((division) => (
          <button key={division} onClick={() => attempt(download(desk, "t", division))}>
            {say("club.download", { name: `${division.toLowerCase()}.t` })}
          </button>
        ))}
      </div>
    </Card>
  );
}

export function Director({ session }: { session: Session }) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("games");
  const [round, setRound] = useState<number>();
  const { event, error } = useEvent(session, round);
  const keyFailure = useLog(session, 1).error;
  const refusal = refusalCode(keyFailure) === "not-director" ? keyFailure : error;
  const isEmpty = event?.players.length === 0;
  useEffect(() => {
    if (isEmpty) setPart("players");
  }, [isEmpty]);
  if (!event || refusalCode(refusal) === "not-director") {
    return (
      <Page session={session} title={say("club.direct")}>
        <p role="status">{refusal ? explain(refusal) : say("connecting")}</p>
      </Page>
    );
  }
  const desk = { session, event };
  return (
    <Page
      session={session}
      title={`${say("club.direct")}: ${titleOf(event)}`}
      back={{ event: "home" }}
    >
      <div class="columns">
        <section class="card stack">
          <Choice
            label={say("lists")}
            value={part}
            options={PARTS.map((key) => [key, say(`club.part.${key}`)])}
            onChange={setPart}
          />
          {part === "games" && <DirectRound {...desk} onRound={setRound} />}
          {part === "players" && <DirectPlayers {...desk} />}
          {part === "settings" && <DirectSettings {...desk} />}
          {part === "log" && <Log {...desk} />}
        </section>
        <div class="stack">
          <Card title={say("club.standings")}>
            <ByDivision event={event} draw={(players) => <Standings players={players} />} />
            <details>
              <summary>{say("club.season")}</summary>
              <Season session={session} />
            </details>
          </Card>
          <Outlets {...desk} />
        </div>
      </div>
    </Page>
  );
}
