// Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap.
export function keepFromFlinging(move: TouchEvent, dragged: string): void {
  if (move.cancelable && (move.target as Element).closest(dragged)) move.preventDefault();
}
