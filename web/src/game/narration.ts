// Events as sentences. None tells of a rack, since others may hear.

import { listOf, nameOf, say } from "../language/words";
import type { GameSummary, TableEvent } from "../protocol/messages";

export function headline(
  { reason, winners }: Pick<GameSummary, "reason" | "winners">,
  viewer?: string,
): string {
  if (reason === "aborted" || winners.length === 0) return say("noResult");
  if (winners.length > 1) return say("tie", { names: listOf(winners) });
  return winners[0] === viewer ? say("youWin") : say("wins", { name: listOf(winners) });
}

// The play that was in question at that event.
export function offerAt({ seq }: { seq: number }, events: TableEvent[]) {
  return events
    .slice(0, seq)
    .filter((event) => event.event === "offered")
    .at(-1);
}

export function narrate(event: TableEvent, events: TableEvent[]): string | undefined {
  const name = "player" in event ? (event.player ?? "") : "";
  switch (event.event) {
    case "started":
      return say("told.started", { names: listOf(event.players) });
    case "offered":
    case "played":
      return say("told.played", { name, move: event.move, count: event.score });
    case "lettered":
      return say("told.lettered", { name, move: event.move });
    case "judged":
      return say("told.judged", { word: event.word, count: event.points });
    case "exchanged":
      return say("told.exchanged", { name, count: event.count });
    case "passed":
      return say(`told.passed.${event.cause}`, { name });
    case "withdrawn": {
      const move = offerAt(event, events)?.move ?? "";
      return say(event.turn_lost ? "told.turnLost" : "told.withdrawn", { name, move });
    }
    case "penalised":
      return say(`told.penalised.${event.for}`, { name, count: Math.abs(event.points) });
    case "resigned":
      return say("told.resigned", { name });
    case "found":
      return event.word;
    case "finished":
      return say("told.finished", { name });
    case "poll-closed": {
      const isRequest = ["pause", "resume", "adjourn", "abort", "undo"].includes(event.subject);
      return isRequest && !event.yes ? say("told.declined") : undefined;
    }
    case "undone":
      return say("told.undone", { name });
    case "phase":
      return nameOf("told.phase", event.phase);
    case "ended":
      return headline(event);
    default:
      return undefined;
  }
}
