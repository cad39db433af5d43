// The event's tables, for phones, the wall and paper alike.

import type { ComponentChildren } from "preact";
import { nameOf, say } from "../language/words";
import type { Phrase } from "../language/words";
import type { CardLine, Entrant } from "../protocol/messages";
import type { Session } from "../state/session";
import { useAnswer } from "../widgets/hooks";
import { divisionsOf, playerNumbered, playersIn, recordOf, signed } from "./event";
import type { ClubEvent, Game } from "./event";

export function Figures(props: { kind: string; headings: Phrase[]; children: ComponentChildren }) {
  return (
    <table class={`figures club ${props.kind}`}>
      <thead>
        <tr>
          {props.headings.map((heading) => (
            <th key={heading}>{say(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}

export function ByDivision(props: {
  event: ClubEvent;
  draw: (players: Entrant[]) => ComponentChildren;
}) {
  const divisions = divisionsOf(props.event);
  if (divisions.length === 0) return <p class="muted">{say("club.noPlayers")}</p>;
  return (
    <>
      {divisions.map((division) => (
        <div key={division}>
          {divisions.length > 1 && <h3>{say("club.divisionNamed", { division })}</h3>}
          {props.draw(playersIn(props.event, division))}
        </div>
      ))}
    </>
  );
}

export function resultOf({ line, second }: Game): string {
  const { kind, score, against, reported, outcome } = line;
  if (kind === "forfeit")
    return [outcome, second?.line?.outcome]
      .filter(Boolean)
      .map((each) => say(each === "win" ? "club.letter.win" : "club.letter.forfeit"))
      .join("–");
  if (!second) return score === undefined ? "" : signed(score);
  if (score !== undefined && against !== undefined) return `${score}–${against}`;
  const unconfirmed = reported ?? [...(second.line?.reported ?? [])].reverse();
  return unconfirmed.length > 0 ? `${unconfirmed.join("–")}?` : "";
}

function Seated({ entrant }: { entrant: Entrant }) {
  const { handicap, outcome } = entrant.line ?? {};
  return (
    <td class={outcome === "win" ? "winner" : undefined}>
      <bdi>{entrant.name}</bdi>
      {handicap && <small> ({signed(handicap)})</small>}
    </td>
  );
}

interface PairingsProps {
  games: Game[];
  own?: number;
  onPick?: (game: Game) => void;
}

export function Pairings({ games, own, onPick }: PairingsProps) {
  if (games.length === 0) return <p class="muted">{say("club.notPaired")}</p>;
  return (
    <Figures kind="pairings" headings={["club.board", "club.first", "club.second", "club.result"]}>
      {games.map((game) => {
        const { first, second, line } = game;
        return (
          <tr
            key={first.player}
            aria-current={own !== undefined && [first.player, second?.player].includes(own)}
          >
            <td>{line.board}</td>
            <Seated entrant={first} />
            {second ? (
              <Seated entrant={second} />
            ) : (
              <td class="muted">{say(`club.kind.${line.kind}`)}</td>
            )}
            <td>
              {onPick ? (
                <button onClick={() => onPick(game)}>
                  <span class="unseen">{say("club.resultOf", { name: first.name })}</span>
                  {resultOf(game) || say("club.enter")}
                </button>
              ) : (
                resultOf(game)
              )}
            </td>
          </tr>
        );
      })}
    </Figures>
  );
}

export function Standings({ players, own }: { players: Entrant[]; own?: number }) {
  return (
    <Figures kind="standings" headings={["club.rank", "name", "club.record", "club.spread"]}>
      {players.map((entrant) => (
        <tr
          key={entrant.player}
          aria-current={entrant.player === own}
          class={entrant.withdrawn ? "muted" : undefined}
        >
          <td>{entrant.rank}</td>
          <td>
            <bdi>{entrant.name}</bdi>
          </td>
          <td>{recordOf(entrant)}</td>
          <td>{signed(entrant.spread)}</td>
        </tr>
      ))}
    </Figures>
  );
}

export function Season({ session }: { session: Session }) {
  const { value } = useAnswer([session.eventRevisions], () => session.ask("season", {}));
  if (value?.members.length === 0) return <p class="muted">{say("club.noResults")}</p>;
  return (
    <Figures
      kind="standings"
      headings={["club.rank", "name", "club.record", "club.spread", "rating"]}
    >
      {value?.members.map((member) => (
        <tr key={member.name}>
          <td>{member.rank}</td>
          <td>
            <bdi>{member.name}</bdi>
          </td>
          <td>{recordOf(member)}</td>
          <td>{signed(member.spread)}</td>
          <td>
            {member.rating || ""}{" "}
            {member.change !== 0 && <small class="muted">{signed(member.change)}</small>}
          </td>
        </tr>
      ))}
    </Figures>
  );
}

// With `rows`, it has empty ones up to that round, to be filled in by hand.
export function ScoreCard({
  event,
  card,
  rows = 0,
}: {
  event: ClubEvent;
  card: CardLine[];
  rows?: number;
}) {
  const rounds = Array.from({ length: Math.max(rows, card.at(-1)?.round ?? 0) }, (_, at) => at + 1);
  const spreadAfter = (last: number) =>
    card.reduce((sum, { round, spread = 0 }) => sum + (round <= last ? spread : 0), 0);
  return (
    <Figures
      kind="score-card"
      headings={["club.roundHeading", "club.opponent", "club.for", "club.against", "club.spread"]}
    >
      {rounds.map((number) => {
        const line = card.find(({ round }) => round === number);
        return (
          <tr key={number}>
            <td>{number}</td>
            <td>
              <bdi>
                {line?.kind === "game"
                  ? playerNumbered(event, line.opponent)?.name
                  : line && nameOf("club.kind", line.kind)}
              </bdi>
            </td>
            <td class={line?.outcome === "win" ? "winner" : undefined}>{line?.score}</td>
            <td>{line?.against}</td>
            <td>{line?.spread !== undefined && signed(spreadAfter(number))}</td>
          </tr>
        );
      })}
    </Figures>
  );
}
