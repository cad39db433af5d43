// A square is named as in notation, such as "H8". A tile is its letter, or "?E" for a blank as E.

import type { BoardLayout, TileSet } from "../protocol/documents";

export type Tiles = Record<string, string>;

export const BLANK = "?";
export const BLOCKED = "#";

export const columnName = (column: number) => String.fromCharCode(65 + column);
export const squareName = (row: number, column: number) => `${columnName(column)}${row + 1}`;
export const isBlank = (tile: string) => tile.startsWith(BLANK);
export const letterOf = (tile: string) => (isBlank(tile) ? tile.slice(1) : tile);

export const marked = <const Mark>(squares: string[], mark: Mark) =>
  Object.fromEntries(squares.map((square) => [square, mark]));

export function placeOf(square: string): [row: number, column: number] {
  return [Number(square.slice(1)) - 1, square.charCodeAt(0) - 65];
}

// The sign of its premium in the layout, or nothing if it is off the board.
export function signAt(layout: BoardLayout, square: string): string | undefined {
  const [row, column] = placeOf(square);
  return layout.rows[row]?.[column];
}

export function neighbour(
  layout: BoardLayout,
  square: string,
  [down, across]: readonly [number, number],
): string | undefined {
  const [row, column] = placeOf(square);
  if (layout.rows[row + down]?.[column + across] === undefined) return undefined;
  return squareName(row + down, column + across);
}

export const ARROWS: Record<string, readonly [down: number, across: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function premiumOf(sign: string): { times: number; isWord: boolean } | undefined {
  const times = "dtq".indexOf(sign.toLowerCase()) + 2;
  return times < 2 ? undefined : { times, isWord: sign < "a" };
}

export function pointsOf(set: TileSet, tile: string): number | undefined {
  return set.tiles.find(({ letter }) => letter === tile)?.points;
}

// Words across then run from right to left.
export const isRightToLeft = (set?: TileSet) =>
  /\p{Script=Hebrew}|\p{Script=Arabic}/u.test(set?.tiles[0]?.letter ?? "");

export function stepOfKey(set: TileSet, key: string): readonly [number, number] | undefined {
  const step = ARROWS[key];
  return step && isRightToLeft(set) ? [step[0], -step[1]] : step;
}

// Case belongs to the tile set: in Turkish, i is İ and ı is I.
export function inCapitals(set: TileSet, text: string): string {
  const isTurkish = set.tiles.some(({ letter }) => letter === "İ");
  const capitalOf = (small: string) =>
    set.tiles.find(({ lower }) => lower === small)?.letter ??
    small.toLocaleUpperCase(isTurkish ? "tr" : "en");
  return Array.from(text, capitalOf).join("");
}

// The letters of the set that a key stands for: É is E, unless the set has an É.
export function lettersOfKey(set: TileSet, key: string): string {
  const capital = inCapitals(set, key);
  const folded = Object.entries(set.fold ?? {}).find(([, marked]) => marked.includes(capital));
  return folded?.[0] ?? capital;
}
