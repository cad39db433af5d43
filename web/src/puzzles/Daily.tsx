import { useState } from "preact/hooks";
import { clockFace } from "../game/Scores";
import { explain, say } from "../language/words";
import type { DailyReply, PlayDailyRequest } from "../protocol/messages";
import type { Session } from "../state/session";
import { confirm } from "../widgets/dialogs";
import { Card, Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { DailyBoggle } from "./DailyBoggle";
import { PuzzleBoard } from "./PuzzleBoard";

const SECONDS_BETWEEN_LOOKS = 20;

function Results({
  daily,
  isBoggle,
  name,
}: {
  daily: DailyReply;
  isBoggle: boolean;
  name: string;
}) {
  if (daily.results.length === 0) return <p class="muted">{say("noResults")}</p>;
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={say("results")}>
      <table class="figures sheet results">
        <thead>
          <tr>
            {(["name", "score", isBoggle ? "wordCount" : "tries", "time"] as const).map(
              (heading) => (
                <th key={heading}>{say(heading)}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {daily.results.map((result) => (
            <tr key={result.name} aria-current={result.name === name}>
              <td>
                <bdi>{result.name}</bdi>
              </td>
              <td>{isBoggle || result.solved ? result.score : "–"}</td>
              <td>{result.tries}</td>
              <td>{clockFace(result.seconds * 1000)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Daily({ session, game }: { session: Session; game: "crossword" | "boggle" }) {
  const [state, setState] = useState<{ daily: DailyReply; at: number }>();
  const ask = async (request: PlayDailyRequest) => {
    const daily = await session.ask("daily", { game, ...request });
    setState({ daily, at: Date.now() });
    return daily;
  };
  const { error } = useAnswer(
    [session.connection.isOnline],
    () => ask({}),
    ({ seconds_left = SECONDS_BETWEEN_LOOKS }) => Math.min(seconds_left, SECONDS_BETWEEN_LOOKS),
  );
  const isBoggle = game === "boggle";
  const title = say(isBoggle ? "dailyBoggle" : "dailyPuzzle");
  const daily = state?.daily;
  const results = () => daily && <Results daily={daily} isBoggle={isBoggle} name={session.name} />;
  const panels = [{ icon: "list", title: say("results"), content: results } as const];
  const finish = () =>
    confirm(
      say(isBoggle ? "confirmFinish" : "confirmGiveUp"),
      say(isBoggle ? "finish" : "giveUp"),
      () => attempt(ask({ finish: true })),
    );

  if (state && daily?.cells) {
    return (
      <DailyBoggle
        session={session}
        title={title}
        daily={daily}
        since={state.at}
        panels={panels}
        ask={ask}
        onFinish={finish}
      />
    );
  }
  if (daily?.puzzle) {
    const { tries_left = 0, own, finished } = daily;
    return (
      <PuzzleBoard
        session={session}
        title={title}
        puzzle={daily.puzzle}
        outcome={finished ? (own.solved ? "solved" : "failed") : undefined}
        prompt={`${say(own.tries > 0 ? "notQuite" : "findBest")} ${say("triesLeft", { count: tries_left })}`}
        panels={panels}
        onTry={({ move }) => attempt(ask({ move }))}
        onGiveUp={finish}
      />
    );
  }
  return (
    <Page session={session} title={title} back={{ study: "home" }} class="narrow">
      {error !== undefined && <p role="alert">{explain(error)}</p>}
      {daily && (
        <>
          <Card title={daily.date}>
            <p>{say(isBoggle ? "dailyBoggleHelp" : "dailyPuzzleHelp")}</p>
            <button class="primary large" onClick={() => attempt(ask({ start: true }))}>
              {say("start")}
            </button>
          </Card>
          <Card title={say("results")}>{results()}</Card>
        </>
      )}
    </Page>
  );
}
