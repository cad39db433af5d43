import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardLayout, TileSet } from "../protocol/documents";
import { classes } from "../widgets/fields";
import { BLOCKED, columnName, isRightToLeft, pointsOf, premiumOf, squareName } from "./squares";
import type { Tiles } from "./squares";
import { Tile } from "./Tile";
import type { Mark } from "./Tile";
import { keepFromFlinging } from "./touch";

export interface Cursor {
  square: string;
  isDown?: boolean; // Without it there is no arrow.
}

// The board knows no language, so that a report can use it without the page's tables of words.
export interface BoardWords {
  board: string;
  premium(sign: string): string;
  square(square: string, sign: string, tile?: string, mark?: Mark): string;
}

interface Props {
  layout: BoardLayout;
  set?: TileSet; // Without it tiles show no points.
  tiles: Tiles;
  marks?: Record<string, Mark>;
  words: BoardWords;
  cursor?: Cursor;
  bubble?: { square: string; text: string };
  onTap?: (square: string) => void;
  onPress?: (square: string, event: PointerEvent) => void;
  children?: ComponentChildren;
}

export const squareOf = (element: EventTarget | null) =>
  (element as Element | null)?.closest<HTMLElement>("[data-square]")?.dataset.square;

export function Board(props: Props) {
  const { layout, set, tiles, marks = {}, words, cursor, bubble } = props;
  const columns = layout.rows[0]?.length ?? 0;
  const isMirrored = isRightToLeft(set);
  const across = isMirrored ? "←" : "→";
  const focused = cursor?.square ?? layout.start;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell = grid.current?.querySelector<HTMLElement>(`[data-square="${focused}"]`);
    if (grid.current?.contains(document.activeElement)) cell?.focus({ preventScroll: true });
  }, [focused]);

  const draw = (sign: string, square: string) => {
    const tile = tiles[square];
    const hasCursor = cursor?.square === square;
    const arrow = hasCursor && cursor.isDown !== undefined && (cursor.isDown ? "↓" : across);
    const star = set && square === layout.start && "★";
    const premium = premiumOf(sign);
    return (
      <div
        key={square}
        role="gridcell"
        class={classes(
          "square",
          premium && `${premium.isWord ? "word" : "letter"}-${premium.times}`,
          sign === BLOCKED && "blocked",
          hasCursor && "cursor",
          star && "start",
        )}
        data-square={square}
        data-sign={tile ? undefined : arrow || star || (premium && words.premium(sign))}
        tabIndex={square === focused ? 0 : -1}
        aria-label={words.square(square, sign, tile, marks[square])}
      >
        {tile && <Tile tile={tile} points={set && pointsOf(set, tile)} mark={marks[square]} />}
        {bubble?.square === square && <span class="bubble" data-text={bubble.text} />}
      </div>
    );
  };
  const atSquare = (event: Event, act?: (square: string) => void) => {
    const square = squareOf(event.target);
    if (square) act?.(square);
  };
  return (
    <div
      class="board"
      dir={isMirrored ? "rtl" : undefined}
      style={{ "--columns": columns, "--rows": layout.rows.length }}
    >
      <div class="column-names" aria-hidden="true">
        {Array.from({ length: columns }, (_, column) => (
          <span key={column}>{columnName(column)}</span>
        ))}
      </div>
      <div class="row-names" aria-hidden="true">
        {layout.rows.map((_, row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div
        ref={grid}
        class="squares"
        role="grid"
        aria-label={words.board}
        onClick={(event) => atSquare(event, props.onTap)}
        onTouchMove={(event) => keepFromFlinging(event, ".laid")}
        onPointerDown={(event) => atSquare(event, (square) => props.onPress?.(square, event))}
      >
        {layout.rows.map((signs, row) => (
          <div key={row} role="row">
            {Array.from(signs, (sign, column) => draw(sign, squareName(row, column)))}
          </div>
        ))}
      </div>
      {props.children}
    </div>
  );
}
