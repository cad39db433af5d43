import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { squareName } from "../board/squares";
import { keepFromFlinging } from "../board/touch";
import { say } from "../language/words";
import { classes } from "../widgets/fields";

// A finger counts as on a die only this near its middle, so that it can cut a corner.
const REACH = 0.42;
const BLOCKED = "#";

interface Props {
  cells: string[];
  path: number[];
  wraps: boolean;
  starts?: number[]; // How many words that are left begin at each cell.
  onPath?: (path: number[]) => void;
  onTraced?: (path: number[]) => void;
  children?: ComponentChildren;
}

export const cellName = (cell: number, size: number) =>
  squareName(Math.floor(cell / size), cell % size);

function cellUnder({ clientX, clientY }: PointerEvent, grid: Element, size: number) {
  const box = grid.getBoundingClientRect();
  const x = ((clientX - box.left) / box.width) * size;
  const y = ((clientY - box.top) / box.height) * size;
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
  const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;
  return isInside && isNear ? Math.floor(y) * size + Math.floor(x) : undefined;
}

// A step round the edge of a wrapping grid is not drawn.
function outline(path: number[], size: number): string {
  const points = path.map((cell) => [cell % size, Math.floor(cell / size)] as const);
  const steps = points.map(([x, y], at) => {
    const [fromX, fromY] = points[at - 1] ?? [Infinity, Infinity];
    const isBeside = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) <= 1;
    return `${isBeside ? "L" : "M"}${x + 0.5} ${y + 0.5}`;
  });
  return steps.join("");
}

export function Grid({ cells, path, wraps, starts, onPath, onTraced, children }: Props) {
  const size = Math.round(Math.sqrt(cells.length));
  // The cells under the finger that is down. With only one, it may yet be a tap.
  const trace = useRef<number[]>([]);
  const hasTraced = useRef(false);

  const tap = (cell: number) => {
    if (hasTraced.current || cells[cell] === BLOCKED) return;
    onPath?.(path.includes(cell) ? path.slice(0, path.indexOf(cell)) : [...path, cell]);
  };
  const follow = (event: PointerEvent) => {
    const cell = cellUnder(event, event.currentTarget as Element, size);
    const before = trace.current;
    if (before.length === 0 || cell === undefined || cell === before.at(-1)) return;
    if (cells[cell] === BLOCKED) return;
    if (cell === before.at(-2)) trace.current = before.slice(0, -1);
    else if (!before.includes(cell)) trace.current = [...before, cell];
    hasTraced.current = true;
    onPath?.(trace.current);
  };
  const lift = () => {
    if (hasTraced.current && trace.current.length > 1) onTraced?.(trace.current);
    trace.current = [];
    setTimeout(() => (hasTraced.current = false));
  };
  const most = Math.max(1, ...(starts ?? []));
  return (
    <div class={classes("dice", wraps && "wraps")} style={{ "--size": size }}>
      <div
        class="cells"
        role="group"
        aria-label={say("grid")}
        onTouchMove={(event) => keepFromFlinging(event, ".cells")}
        onPointerMove={follow}
        onPointerUp={lift}
        onPointerLeave={lift}
      >
        {cells.map((face, cell) => (
          <button
            key={cell}
            class={classes("die", cell === path[0] && "first", face === BLOCKED && "blocked")}
            style={{ "--shade": (starts?.[cell] ?? 0) / most }}
            aria-label={[
              face === BLOCKED ? say("blockedDie") : face,
              cellName(cell, size),
              starts && say("words", { count: starts[cell] ?? 0 }),
            ]
              .filter(Boolean)
              .join(", ")}
            data-order={path.indexOf(cell) + 1 || undefined}
            data-starts={starts?.[cell]}
            aria-pressed={path.includes(cell)}
            aria-disabled={!onPath || face === BLOCKED}
            onPointerDown={() => (trace.current = onPath && face !== BLOCKED ? [cell] : [])}
            onClick={() => tap(cell)}
          >
            <span class="face">{face !== BLOCKED && face}</span>
          </button>
        ))}
        <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          <path d={outline(path, size)} />
        </svg>
      </div>
      {children}
    </div>
  );
}
