import { layAtCursor, takeBackLast } from "./draft";
import type { Draft, Surface } from "./draft";
import { BLANK } from "./squares";

// L·L is typed as LL.
const keysOf = (letter: string) => letter.replace(/\P{L}/gu, "");

const freeSlot = (draft: Draft, fits: (face: string) => boolean) =>
  draft.rack.findIndex(({ face, square }) => !square && fits(face));

// Lays the tile that a key means, or returns nothing if the rack has none. A real tile goes before
// the blank, and keys that spell a tile of several letters, such as CH, are that tile.
export function typeKey(
  draft: Draft,
  surface: Surface,
  letters: string[],
  key: string,
  wantsBlank: boolean,
): Draft | undefined {
  const laid = (from: Draft, slot: number, typed: string, letter?: string) =>
    slot < 0 ? undefined : { ...layAtCursor(from, surface, slot, letter), typed };
  const real = (from: Draft, letter: string, typed: string) =>
    wantsBlank
      ? undefined
      : laid(
          from,
          freeSlot(from, (face) => face === letter),
          typed,
        );
  const blank = (from: Draft, letter: string, typed: string) =>
    laid(
      from,
      freeSlot(from, (face) => face === BLANK),
      typed,
      letter,
    );

  const both = `${draft.typed ?? " "}${key}`;
  const joined = letters.find((letter) => keysOf(letter) === both);
  const begun = letters.filter((letter) => letter.startsWith(key));
  const single = begun.includes(key) ? key : begun[0];
  const before = takeBackLast(draft);
  return (
    (joined ? real(before, joined, both) : undefined) ??
    real(draft, key, key) ??
    (joined ? blank(before, joined, both) : undefined) ??
    begun.map((letter) => real(draft, letter, key)).find(Boolean) ??
    (single ? blank(draft, single, key) : undefined)
  );
}
