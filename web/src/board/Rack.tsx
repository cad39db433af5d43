import { say } from "../language/words";
import type { TileSet } from "../protocol/documents";
import { tileName } from "./board-words";
import type { RackTile } from "./draft";
import { isRightToLeft, pointsOf } from "./squares";
import { Tile } from "./Tile";
import { keepFromFlinging } from "./touch";

interface Props {
  set: TileSet;
  tiles: RackTile[];
  selected?: number[];
  onTap?: (slot: number) => void;
  onPress?: (slot: number, event: PointerEvent) => void;
}

export function Rack({ set, tiles, selected = [], onTap, onPress }: Props) {
  return (
    <div
      class="rack"
      dir={isRightToLeft(set) ? "rtl" : undefined}
      style={{ "--slots": Math.max(7, tiles.length) }}
      role="group"
      aria-label={say("rack")}
      onTouchMove={(event) => onPress && keepFromFlinging(event, ".slot")}
    >
      {tiles.map(({ face, square }, slot) => {
        const points = pointsOf(set, face);
        const where = square ? say("laidOn", { square }) : say("points", { count: points ?? 0 });
        return (
          <button
            key={slot}
            type="button"
            class="slot"
            aria-label={`${tileName(face)}, ${where}`}
            aria-pressed={onTap && selected.includes(slot)}
            aria-disabled={!onTap}
            onClick={() => onTap?.(slot)}
            onPointerDown={(event) => onPress?.(slot, event)}
          >
            {!square && <Tile tile={face} points={points} />}
          </button>
        );
      })}
    </div>
  );
}
