import { classes } from "../widgets/fields";
import { isBlank, letterOf } from "./squares";

// last: of the last move. laid: not sent yet. pending: not answered yet. offered: in question.
export type Mark = "last" | "laid" | "pending" | "offered";

export function Tile({ tile, points, mark }: { tile: string; points?: number; mark?: Mark }) {
  const letter = letterOf(tile);
  return (
    <span
      class={classes("tile", mark, isBlank(tile) && "blank")}
      data-length={letter.length}
      data-points={points}
      aria-hidden="true"
    >
      <span class="letter">{letter}</span>
    </span>
  );
}
