// Passing messages: toasts for the eye, and a live region for the screen reader.

import { explain, say } from "../language/words";
import { changed } from "../state/changes";
import { linkWithin } from "../state/links";
import type { Place } from "../state/links";

interface Message {
  id: number;
  text: string;
  place?: Place;
}

const TOAST_TIME = 6000;
let count = 0;
let toasts: Message[] = [];
let spoken: Message[] = [];

export function toast(text: string, place?: Place): void {
  const message = { id: ++count, text, place };
  toasts = [...toasts.filter((other) => other.text !== text).slice(-2), message];
  changed();
  setTimeout(() => {
    toasts = toasts.filter((other) => other !== message);
    changed();
  }, TOAST_TIME);
}

// Each is a new element, so that the same words twice are spoken twice.
export function speak(text: string): void {
  if (text) spoken = [...spoken.slice(-4), { id: ++count, text }];
  changed();
}

// For a request whose only outcome to show is its failure.
export function attempt(request: Promise<unknown>): void {
  request.catch((error: unknown) => toast(explain(error)));
}

export function Messages() {
  return (
    <>
      <div class="toasts" role="log">
        {toasts.map(({ id, text, place }) => (
          <p key={id} class="toast">
            {text} {place && <a href={linkWithin(place)}>{say("open")}</a>}
          </p>
        ))}
      </div>
      <div class="unseen" role="log">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
