// The page is drawn from plain objects. Whoever changes one says so, and the page is drawn again.

let redraw: (() => void) | undefined;

export function onChange(listener: () => void): void {
  redraw = listener;
}

export function changed(): void {
  redraw?.();
}
