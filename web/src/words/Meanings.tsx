import { letterOf, neighbour } from "../board/squares";
import type { Tiles } from "../board/squares";
import { explain, say } from "../language/words";
import type { BoardLayout } from "../protocol/documents";
import type { DefinedWord } from "../protocol/messages";
import type { Session } from "../state/session";
import { showDialog } from "../widgets/dialogs";
import { useAnswer } from "../widgets/hooks";
import { toast } from "../widgets/messages";

const WORDNET_NOTICE = "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.";

function wordsThrough(layout: BoardLayout, tiles: Tiles, square: string): string[] {
  const run = (from: string, step: readonly [number, number]): string[] => {
    const next = neighbour(layout, from, step);
    const tile = next && tiles[next];
    return next && tile ? [letterOf(tile), ...run(next, step)] : [];
  };
  const own = letterOf(tiles[square] ?? "");
  return (
    [
      [0, 1],
      [1, 0],
    ] as const
  )
    .map(([down, across]) => [
      ...run(square, [-down, -across]).reverse(),
      own,
      ...run(square, [down, across]),
    ])
    .filter((letters) => letters.length > 1)
    .map((letters) => letters.join(""));
}

export const meaningOf = ({ word, valid, definition }: DefinedWord) =>
  definition ?? (valid ? say("noDefinition") : say("notAWord", { word }));

export function Credit({ words }: { words: DefinedWord[] }) {
  const has = (source: string) =>
    words.some(({ definition_source }) => definition_source === source);
  return (
    <p class="small muted">
      {has("wordnet") && <span lang="en">{WORDNET_NOTICE} </span>}
      {has("model-written") && say("modelWritten")}
    </p>
  );
}

export function Meanings({ session, words }: { session: Session; words: string[] }) {
  const { value, error } = useAnswer([words], () => session.ask("define", { words }));
  if (error) return <p class="muted">{explain(error)}</p>;
  return (
    <div class="stack meanings">
      {value?.words.map((entry) => (
        <p key={entry.word}>
          <b>{entry.word}</b> {meaningOf(entry)}
        </p>
      ))}
      <Credit words={value?.words ?? []} />
    </div>
  );
}

export function showMeanings(
  session: Session,
  layout: BoardLayout,
  tiles: Tiles,
  square: string,
): void {
  const words = wordsThrough(layout, tiles, square);
  if (words.length > 0)
    showDialog(say("meaning"), () => <Meanings session={session} words={words} />);
}

// In a game, a stray tap must not put a dialog in the way, nor be told off.
export function mentionMeanings(
  session: Session,
  layout: BoardLayout,
  tiles: Tiles,
  square: string,
): void {
  const mention = (entry: DefinedWord) =>
    toast(
      `${entry.word}: ${meaningOf(entry)}${entry.definition_source === "wordnet" ? " (WordNet)" : ""}`,
    );
  session
    .ask("define", { words: wordsThrough(layout, tiles, square) })
    .then(({ words }) => words.forEach(mention))
    .catch(() => undefined);
}
