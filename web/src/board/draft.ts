// The player's own arrangement: the order of the rack, and tiles laid but not played. It knows
// which squares are free, and nothing of the rules. Each function returns a new draft.

import type { BoardLayout } from "../protocol/documents";
import type { Cursor } from "./Board";
import { BLANK, BLOCKED, neighbour, signAt } from "./squares";
import type { Tiles } from "./squares";

export interface RackTile {
  face: string;
  square?: string;
  letter?: string; // What a blank on the board stands for.
}

export interface Draft {
  rack: RackTile[]; // A tile keeps its slot while it is on the board.
  laidOrder: number[]; // Slots.
  cursor?: Cursor;
  selected?: number;
  typed?: string; // The keys that laid the last tile.
}

export interface Surface {
  layout: BoardLayout;
  tiles: Tiles;
}

export const EMPTY_DRAFT: Draft = { rack: [], laidOrder: [] };

const shown = ({ face, letter = "" }: RackTile) => (face === BLANK ? BLANK + letter : face);

export function laidTiles({ rack }: Draft): Tiles {
  return Object.fromEntries(rack.flatMap((t) => (t.square ? [[t.square, shown(t)]] : [])));
}

export const slotAt = (draft: Draft, square: string) =>
  draft.rack.findIndex((tile) => tile.square === square);

export const isOpen = ({ layout, tiles }: Surface, square: string) =>
  !tiles[square] && signAt(layout, square) !== BLOCKED;

// `slots` are the old ones, in their new order.
function reordered(draft: Draft, slots: number[]): Draft {
  return {
    cursor: draft.cursor,
    rack: slots.flatMap((slot) => draft.rack[slot] ?? []),
    laidOrder: draft.laidOrder.map((slot) => slots.indexOf(slot)).filter((slot) => slot >= 0),
  };
}

export function recall(draft: Draft, slots = draft.laidOrder): Draft {
  return {
    cursor: draft.cursor,
    rack: draft.rack.map((tile, slot) => (slots.includes(slot) ? { face: tile.face } : tile)),
    laidOrder: draft.laidOrder.filter((slot) => !slots.includes(slot)),
  };
}

// Follows the host's rack and board, keeping the player's order and whatever can stay laid.
export function fitted(draft: Draft, faces: string[], surface: Surface): Draft {
  const isCovered = (slot: number) => !isOpen(surface, draft.rack[slot]?.square ?? "");
  const slots = [...draft.rack.keys()];
  const covered = draft.laidOrder.filter(isCovered);
  const drawn = [...faces];
  // Of two like tiles, the one that was played is the one to go.
  const kept = [...slots.filter((slot) => !covered.includes(slot)), ...covered].filter((slot) => {
    const place = drawn.indexOf(draft.rack[slot]?.face ?? "");
    return place >= 0 && drawn.splice(place, 1);
  });
  if (covered.length === 0 && drawn.length === 0 && kept.length === slots.length) return draft;
  const next = reordered(
    recall(draft, covered),
    slots.filter((slot) => kept.includes(slot)),
  );
  return { ...next, cursor: undefined, rack: [...next.rack, ...drawn.map((face) => ({ face }))] };
}

export function swapped(draft: Draft, a: number, b: number): Draft {
  return reordered(
    draft,
    draft.rack.map((_, slot) => (slot === a ? b : slot === b ? a : slot)),
  );
}

export function shuffled(draft: Draft): Draft {
  const draws = draft.rack.map((_, slot) => ({ slot, luck: Math.random() }));
  return reordered(
    draft,
    draws.sort((a, b) => a.luck - b.luck).map(({ slot }) => slot),
  );
}

// Any other tile of ours that lies there goes back to the rack.
export function lay(draft: Draft, slot: number, square: string, letter?: string): Draft {
  const next = recall(draft, [slot, slotAt(draft, square)]);
  return {
    rack: next.rack.map((tile, at) => (at === slot ? { ...tile, square, letter } : tile)),
    laidOrder: [...next.laidOrder, slot],
  };
}

function firstFree(draft: Draft, surface: Surface, { square, isDown }: Cursor): string | undefined {
  let next: string | undefined = square;
  while (next && (surface.tiles[next] || slotAt(draft, next) >= 0))
    next = neighbour(surface.layout, next, isDown ? [1, 0] : [0, 1]);
  return next && isOpen(surface, next) ? next : undefined;
}

export function layAtCursor(draft: Draft, surface: Surface, slot: number, letter?: string): Draft {
  const { cursor } = draft;
  const square = cursor && firstFree(draft, surface, cursor);
  if (!square) return draft;
  const next = lay(draft, slot, square, letter);
  const onward = firstFree(next, surface, { ...cursor, square });
  return { ...next, cursor: { ...cursor, square: onward ?? square } };
}

export function takeBackLast(draft: Draft): Draft {
  const slot = draft.laidOrder.at(-1) ?? -1;
  const square = draft.rack[slot]?.square;
  if (!square) return draft;
  return { ...recall(draft, [slot]), cursor: { square, isDown: draft.cursor?.isDown ?? false } };
}

// For a move that the host has spelled out, such as a hint.
export function withTiles(draft: Draft, tiles: Tiles): Draft {
  return Object.entries(tiles).reduce<Draft>((next, [square, tile]) => {
    const face = tile.startsWith(BLANK) ? BLANK : tile;
    const slot = next.rack.findIndex((own) => !own.square && own.face === face);
    return slot < 0 ? next : lay(next, slot, square, face === BLANK ? tile.slice(1) : undefined);
  }, recall(draft));
}
