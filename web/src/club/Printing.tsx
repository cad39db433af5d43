import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { CardLine, Entrant } from "../protocol/messages";
import type { Session } from "../state/session";
import { Choice } from "../widgets/fields";
import { Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { byName, gamesOf, recordOf, roundInWords, signed, titleOf, useEvent } from "./event";
import type { ClubEvent } from "./event";
import { ByDivision, Pairings, ScoreCard, Standings } from "./tables";

const SHEETS = ["pairings", "standings", "crossTable", "scoreCards"] as const;

type Cards = Map<number, CardLine[]>;

async function fetchCards(session: Session): Promise<Cards> {
  const cards: Cards = new Map();
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { cards: { player: number; card: CardLine[] }[]; next?: number } =
      await session.ask("score-cards", { after });
    for (const { player, card } of page.cards) cards.set(player, card);
    after = page.next;
  }
  return cards;
}

function CrossTable({
  event,
  players,
  cards,
}: {
  event: ClubEvent;
  players: Entrant[];
  cards?: Cards;
}) {
  const rounds = Array.from({ length: event.rounds_paired }, (_, at) => at + 1);
  const rows = new Map(players.map(({ player }, at) => [player, at + 1]));
  const cell = (line?: CardLine) =>
    line && (
      <>
        {line.outcome && <b>{say(`club.letter.${line.outcome}`)} </b>}
        {line.kind === "game" ? rows.get(line.opponent ?? 0) : "–"}{" "}
        <small>{line.spread !== undefined && signed(line.spread)}</small>
      </>
    );
  return (
    <div class="wide" tabIndex={0} role="group" aria-label={say("club.crossTable")}>
      <table class="figures club standings">
        <thead>
          <tr>
            {["#", say("name"), say("club.record"), say("club.spread"), ...rounds].map(
              (heading) => (
                <th key={heading}>{heading}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {players.map((entrant) => (
            <tr key={entrant.player}>
              <td>{rows.get(entrant.player)}</td>
              <td>
                <bdi>{entrant.name}</bdi>
              </td>
              <td>{recordOf(entrant)}</td>
              <td>{signed(entrant.spread)}</td>
              {rounds.map((number) => (
                <td key={number}>
                  {cell(cards?.get(entrant.player)?.find(({ round }) => round === number))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Printing({ session }: { session: Session }) {
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>("pairings");
  const { event } = useEvent(session);
  const cards = useAnswer([event?.revision], () => fetchCards(session)).value;
  if (!event) return <Page session={session} title={say("club.print")} />;
  const sheets = {
    pairings: (players: Entrant[]) => <Pairings games={gamesOf(players)} />,
    standings: (players: Entrant[]) => <Standings players={players} />,
    crossTable: (players: Entrant[]) => (
      <CrossTable event={event} players={players} cards={cards} />
    ),
    scoreCards: (players: Entrant[]) => (
      <div class="score-cards">
        {byName(players).map(({ player, name }) => (
          <section key={player}>
            <h3>{name}</h3>
            <ScoreCard
              event={event}
              card={cards?.get(player) ?? []}
              rows={Number(event.settings.rounds) || event.rounds_paired + 4}
            />
          </section>
        ))}
      </div>
    ),
  };
  return (
    <Page session={session} title={say("club.print")} back={{ event: "direct" }} class="printing">
      <div class="stack not-printed">
        <Choice
          label={say("lists")}
          value={sheet}
          options={SHEETS.map((key) => [key, say(`club.${key}`)])}
          onChange={setSheet}
        />
        <button class="primary" onClick={() => print()}>
          {say("club.print")}
        </button>
      </div>
      <section class="card stack">
        <h2>
          {titleOf(event)}: {say(`club.${sheet}`)}
        </h2>
        {sheet !== "scoreCards" && <p class="muted">{roundInWords(event)}</p>}
        <ByDivision event={event} draw={sheets[sheet]} />
      </section>
    </Page>
  );
}
