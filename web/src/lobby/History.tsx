import { useState } from "preact/hooks";
import { headline } from "../game/narration";
import { language, nameOf, say } from "../language/words";
import type { GameSummary } from "../protocol/messages";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { useAnswer } from "../widgets/hooks";
import { Pager } from "./Pager";

const PAGE = 10;

function Row({ game, opensBoard }: { game: GameSummary; opensBoard?: boolean }) {
  const { table, preset, seated, scores, removed, started = 0 } = game;
  const results = seated.map(
    (name) => `${name} ${removed?.includes(name) ? "–" : (scores[name] ?? 0)}`,
  );
  const date = new Date(started * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
  const isForBoard = opensBoard && game.game === "crossword";
  return (
    <li>
      <span>
        <b>{results.join(", ")}</b>
        <small class="muted">{[headline(game), nameOf("preset", preset), date].join(" · ")}</small>
      </span>
      <a class="button" href={linkWithin({ game: table, study: isForBoard ? "game" : undefined })}>
        {say(isForBoard ? "study" : "review")}
      </a>
    </li>
  );
}

interface Props {
  session: Session;
  player?: string;
  opensBoard?: boolean;
}

export function History({ session, player, opensBoard }: Props) {
  const [before, setBefore] = useState<number>();
  const { value } = useAnswer([before, player, session.connection.isOnline], () =>
    session.ask("history", { before, player, count: PAGE + 1 }),
  );
  const games = value?.games.slice(0, PAGE);
  if (games?.length === 0) return <p class="muted">{say("noGames")}</p>;
  return (
    <>
      <ul class="list">
        {games?.map((game) => (
          <Row key={game.table} game={game} opensBoard={opensBoard} />
        ))}
      </ul>
      <Pager at={before} next={value?.games[PAGE] && games?.at(-1)?.table} onTurn={setBefore} />
    </>
  );
}
