import { squareOf } from "./Board";

// A finger that moves less than this has tapped.
const TAP_DISTANCE = 8;

// With neither, the tile was dropped somewhere else.
export interface Drop {
  square?: string;
  slot?: number;
}

function nearestSlot(x: number, y: number): number | undefined {
  const slots = [...document.querySelectorAll(".rack .slot")].map((slot) =>
    slot.getBoundingClientRect(),
  );
  const distances = slots.map((box) =>
    Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y),
  );
  const least = Math.min(...distances);
  return least < 1.5 * (slots[0]?.width ?? 0) ? distances.indexOf(least) : undefined;
}

// Follows a press on a tile. A copy moves by transform alone, so nothing is laid out or drawn again.
export function followDrag(press: PointerEvent, onDrop: (drop: Drop) => void): void {
  const tile = (press.target as Element).closest(".square, .slot")?.querySelector(".tile");
  if (!tile || !press.isPrimary || press.button !== 0) return;
  const done = new AbortController();
  const target = Object.assign(document.createElement("div"), { className: "drop-target" });
  const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
  const board = document.querySelector(".squares")?.getBoundingClientRect() ?? new DOMRect();
  const square = document.querySelector(".square")?.getBoundingClientRect() ?? new DOMRect();
  target.style.width = target.style.height = `${square.width}px`;

  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < TAP_DISTANCE) return;
      ghost.append(tile.cloneNode(true));
      document.body.append(target, ghost);
      tile.classList.add("lifted");
    }
    ghost.style.transform = `translate(${x}px, ${y}px)`;
    const snap = (at: number, edge: number) => at - ((at - edge) % square.width);
    target.hidden = x < board.left || x > board.right || y < board.top || y > board.bottom;
    target.style.transform = `translate(${snap(x, board.left)}px, ${snap(y, board.top)}px)`;
  };
  const end = ({ type, clientX: x, clientY: y }: PointerEvent) => {
    done.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    target.remove();
    tile.classList.remove("lifted");
    // The click that follows a drag is no tap.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (type === "pointercancel") return;
    const over = squareOf(document.elementFromPoint(x, y));
    onDrop(over ? { square: over } : { slot: nearestSlot(x, y) });
  };
  const follow = (type: `pointer${"move" | "up" | "cancel"}`, act: typeof end) => {
    const listener = (event: PointerEvent) => {
      if (event.pointerId === press.pointerId) act(event);
    };
    addEventListener(type, listener, { signal: done.signal });
  };
  follow("pointermove", move);
  follow("pointerup", end);
  follow("pointercancel", end);
}
