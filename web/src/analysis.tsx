// The script of `wordhall analyze --html`: it steps through the turns on the page's board.

import { render } from "preact";
import { Board } from "./board/Board";
import type { BoardWords } from "./board/Board";
import { premiumOf } from "./board/squares";
import type { Tiles } from "./board/squares";
import type { BoardLayout, TileSet } from "./protocol/documents";

const words: BoardWords = {
  board: "The board",
  premium: (sign) => `${premiumOf(sign)?.times ?? 1}${premiumOf(sign)?.isWord ? "W" : "L"}`,
  square: (square, _, tile) => `${square} ${tile ?? ""}`,
};

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const read = (json: string | undefined): unknown => JSON.parse(json ?? "{}");
const turns = all(".turn");
let now = 0;

function show(turn: number, choice?: HTMLElement): void {
  now = Math.max(0, Math.min(turn, turns.length - 1));
  const fresh = read((choice ?? turns[now])?.dataset.tiles) as Tiles;
  const tiles: Tiles = {};
  for (const earlier of turns.slice(0, now)) Object.assign(tiles, read(earlier.dataset.stays));
  for (const place of all("#board")) {
    render(
      <Board
        layout={read(place.dataset.layout) as BoardLayout}
        set={read(place.dataset.set) as TileSet}
        words={words}
        tiles={{ ...tiles, ...fresh }}
        marks={Object.fromEntries(Object.keys(fresh).map((square) => [square, "last"]))}
      />,
      place,
    );
  }
  for (const section of turns) section.hidden = section !== turns[now];
  for (const row of all("tr")) row.classList.toggle("shown", row === choice);
  for (const dot of all("circle")) dot.classList.toggle("now", dot.dataset.turn === String(now));
  history.replaceState(null, "", `#${now + 1}`);
}

function step(name = ""): boolean {
  const to = { Home: 0, ArrowLeft: now - 1, ArrowRight: now + 1, End: turns.length }[name];
  if (to !== undefined) show(to);
  return to !== undefined;
}

addEventListener("keydown", (event) => {
  if (!event.altKey && step(event.key)) event.preventDefault();
});
addEventListener("click", (event) => {
  const target = event.target as HTMLElement;
  const choice = target.closest<HTMLElement>("tr[data-tiles]");
  if (choice) show(now, choice);
  if (target.dataset.turn) show(Number(target.dataset.turn));
  step(target.dataset.step);
});
show((parseInt(location.hash.slice(1)) || 1) - 1);
