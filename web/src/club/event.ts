// The hall's club event, as the page knows it.

import { useRef } from "preact/hooks";
import { say } from "../language/words";
import type { CardLine, Entrant, EventStateReply } from "../protocol/messages";
import type { Session } from "../state/session";
import { useAnswer } from "../widgets/hooks";

export interface ClubEvent extends EventStateReply {
  heardAt: number;
}

export interface Game {
  first: Entrant;
  second?: Entrant; // None for a bye.
  line: CardLine; // Of the first.
}

// It is asked for again after each change, and the last is kept while the host is out of reach.
export function useEvent(session: Session, round?: number) {
  const { value, error } = useAnswer(
    [session.eventRevisions, session.connection.isOnline, round],
    async (): Promise<ClubEvent> => ({
      ...(await session.ask("event", { round })),
      heardAt: Date.now(),
    }),
  );
  const last = useRef(value);
  last.current = value ?? last.current;
  return { event: last.current, error };
}

export const titleOf = (event?: ClubEvent) => (event?.settings.title ?? "") || say("club.event");

export const divisionsOf = ({ players }: ClubEvent) => [
  ...new Set(players.map(({ division }) => division)),
];

export const playersIn = ({ players }: ClubEvent, name: string) =>
  players.filter(({ division }) => division === name);

export const playerNumbered = ({ players }: ClubEvent, number?: number) =>
  players.find(({ player }) => player === number);

export const byName = (players: Entrant[]) =>
  [...players].sort((a, b) => a.name.localeCompare(b.name));

// By board, and then the byes.
export function gamesOf(players: Entrant[]): Game[] {
  const numbered = new Map(players.map((entrant) => [entrant.player, entrant]));
  const games = players.flatMap((first) => {
    const { line } = first;
    const second = numbered.get(line?.opponent ?? 0);
    const leads =
      !second || (line?.starts ?? (!second.line?.starts && first.player < second.player));
    return line && line.kind !== "missed" && leads ? [{ first, second, line }] : [];
  });
  const place = ({ second, line }: Game) => (second ? (line.board ?? 0) : Number.MAX_SAFE_INTEGER);
  return games.sort((a, b) => place(a) - place(b));
}

export const signed = (number: number) =>
  `${number > 0 ? "+" : number < 0 ? "−" : ""}${Math.abs(number)}`;

export const recordOf = ({ wins, losses, ties }: Pick<Entrant, "wins" | "losses" | "ties">) =>
  [wins, losses, ...(ties > 0 ? [ties] : [])].join("–");

export function roundInWords({ round, settings }: ClubEvent): string {
  const rounds = Number(settings.rounds);
  if (round === 0) return say("club.notPaired");
  return say(rounds >= round ? "club.roundOf" : "club.round", { round, rounds });
}
