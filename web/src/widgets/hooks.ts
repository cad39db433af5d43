import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

function useRedraw(): () => void {
  return useReducer((count: number) => count + 1, 0)[1] as () => void;
}

// Always the value from the latest drawing, for a listener that outlives it.
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

// Scrolls whenever `target` changes. It waits a frame, since a dialog has no size until it has opened.
export function useScrolling(target: unknown, scroll: () => void): void {
  const latest = useLatest(scroll);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => latest.current());
    return () => cancelAnimationFrame(frame);
  }, [target, latest]);
}

export function useTicking(isOn: boolean): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = isOn ? setInterval(redraw, 250) : undefined;
    return () => clearInterval(timer);
  }, [isOn, redraw]);
}

// Keeps the screen on, where the browser lets a page do so.
export function useWakeLock(): void {
  useEffect(() => {
    const lock =
      "wakeLock" in navigator ? navigator.wakeLock.request().catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, []);
}

export function useMedia(query: string): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    const media = matchMedia(query);
    media.addEventListener("change", redraw);
    return () => media.removeEventListener("change", redraw);
  }, [query, redraw]);
  return matchMedia(query).matches;
}

export interface Answer<Value> {
  value?: Value;
  error?: unknown;
  isStale: boolean; // It answers an earlier question.
}

// Asks the host whenever `about` changes, and again after any seconds that `repeat` gives.
export function useAnswer<Value>(
  about: unknown[],
  ask: () => Promise<Value> | undefined,
  repeat?: (value: Value) => number,
): Answer<Value> {
  const key = JSON.stringify(about);
  const [answer, setAnswer] = useState<{ key?: string; value?: Value; error?: unknown }>({});
  const latest = useLatest({ ask, repeat });
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = async () => {
      try {
        const value = await latest.current.ask();
        if (!isWanted) return;
        setAnswer({ key, value });
        const seconds = value && latest.current.repeat?.(value);
        if (seconds) timer = setTimeout(() => void run(), seconds * 1000);
      } catch (error) {
        if (isWanted) setAnswer({ key, error });
      }
    };
    void run();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, latest]);
  return { value: answer.value, error: answer.error, isStale: answer.key !== key };
}

// Keys that are meant for the game, and not for a field, a dialog or the browser.
export function useGameKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useLatest(handle);
  // Before the screen is painted, or a quick first key would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      const pressesButton = ["Enter", " "].includes(event.key) && target.closest("button, a");
      if (isShortcut || pressesButton || event.defaultPrevented) return;
      if (target.closest("input, select, textarea") || document.querySelector("dialog[open]"))
        return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [latest]);
}
