import { useEffect, useState } from "preact/hooks";
import type { ThinkRequest, ThoughtNotice } from "../protocol/messages";
import type { Session } from "../state/session";
import { attempt } from "../widgets/messages";

let searches = 0;

export interface Search {
  thought?: ThoughtNotice;
  isRunning: boolean;
  start: (gcg: string, request: ThinkRequest) => void;
  stop: () => void;
}

// What was found is kept for each `subject`, and a search stops when that changes.
export function useSearch(session: Session, subject: string): Search {
  const [started, setStarted] = useState<Record<string, number | undefined>>({});
  const number = started[subject];
  const { thoughts } = session;
  const thought = number === undefined ? undefined : thoughts.get(number);
  const isRunning = thought?.done === false;
  useEffect(
    () => () => {
      if (number !== undefined && thoughts.get(number)?.done === false && number === searches)
        session.ask("stop-thinking", {}).catch(() => undefined);
    },
    [session, thoughts, number],
  );
  const start = (gcg: string, request: ThinkRequest) => {
    const search = ++searches;
    thoughts.set(search, { event: "thought", search, turn: 0, done: false });
    setStarted((all) => ({ ...all, [subject]: search }));
    const asked = session.records.ask(gcg, "think", { ...request, search });
    asked.catch(() => thoughts.delete(search));
    attempt(asked);
  };
  return { thought, isRunning, start, stop: () => attempt(session.ask("stop-thinking", {})) };
}
