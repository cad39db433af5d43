import { useState } from "preact/hooks";
import { explain, nameOf, say } from "../language/words";
import type { FindPuzzleRequest, MovePreview, Theme } from "../protocol/messages";
import { changed } from "../state/changes";
import type { Session } from "../state/session";
import { Stored } from "../state/storage";
import { Select, Switch } from "../widgets/fields";
import { Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { PuzzleBoard } from "./PuzzleBoard";

const THEMES: Theme[] = [
  "bingo",
  "non-bingo",
  "only-bingo",
  "blank-bingo",
  "long-bingo",
  "power-tile",
  "parallel",
  "points",
  "leave",
  "common-words",
];

const stored = new Stored<FindPuzzleRequest>("puzzle");

function choose(changes: FindPuzzleRequest): void {
  const { seed = Math.floor(Math.random() * 1e9), ...rest } = stored.get() ?? {};
  stored.set({ ...rest, ...changes, seed: seed + 1 });
  changed();
}

function Choices({ wanted: { theme, own = false } }: { wanted: FindPuzzleRequest }) {
  const themes = own ? [...THEMES, "missed" as const] : THEMES;
  return (
    <>
      <Select<Theme | "">
        label={say("theme")}
        value={theme ?? ""}
        options={[
          ["", say("all")],
          ...themes.map((each) => [each, nameOf("theme", each)] as const),
        ]}
        onChange={(chosen) => choose({ theme: chosen || undefined })}
      />
      <Switch
        label={say("fromOwnGames")}
        value={own}
        onChange={(on) => choose({ own: on, theme: undefined })}
      />
    </>
  );
}

const inOrder = (tiles: MovePreview["tiles"]) => JSON.stringify(Object.entries(tiles ?? {}).sort());

export function Puzzles({ session }: { session: Session }) {
  if (!stored.get()) choose({});
  const wanted = stored.get() ?? {};
  const { value, error } = useAnswer([wanted, session.connection.isOnline], () =>
    session.ask("puzzle", wanted),
  );
  const [tried, setTried] = useState<{
    cgp: string;
    outcome?: "solved" | "failed";
    move?: MovePreview;
  }>();
  if (!value) {
    return (
      <Page session={session} title={say("puzzles")} back={{ study: "home" }} class="narrow">
        <p role="status">{error ? explain(error) : say("connecting")}</p>
        <Choices wanted={wanted} />
      </Page>
    );
  }
  const { cgp, answer } = value;
  const { outcome, move } = tried?.cgp === cgp ? tried : {};
  return (
    <PuzzleBoard
      session={session}
      title={say("puzzles")}
      puzzle={value}
      outcome={outcome}
      prompt={move ? say("thereIsBetter", { move: move.move }) : say("findBest")}
      panels={[{ icon: "menu", title: say("theme"), content: () => <Choices wanted={wanted} /> }]}
      onTry={(made) =>
        setTried({
          cgp,
          move: made,
          outcome: inOrder(made.tiles) === inOrder(answer?.tiles) ? "solved" : undefined,
        })
      }
      onGiveUp={() => setTried({ cgp, outcome: "failed" })}
    >
      <button
        class="primary"
        onClick={() => {
          setTried(undefined);
          choose({});
        }}
      >
        {say("nextPuzzle")}
      </button>
    </PuzzleBoard>
  );
}
