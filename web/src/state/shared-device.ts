// Several people can play on one device. Each is an ordinary player, with a connection of their own.

import type { Requests } from "../protocol/messages";
import { Session } from "./session";
import { Stored } from "./storage";
import type { Table } from "./table";

const stored = new Stored<Record<number, string[]>>("companions");
const sessions = new Map<string, Session>();
let deviceOwner: Session | undefined;

export function companionsAt(table: number): string[] {
  return stored.get()?.[table] ?? [];
}

export function rememberCompanions(table: number, names: string[]): void {
  stored.set({ ...stored.get(), [table]: names });
}

export function connectCompanion(name: string): Promise<Session> {
  const known = sessions.get(name);
  if (known?.welcome && !known.refusal) return Promise.resolve(known);
  known?.connection.stop();
  return new Promise((resolve, reject) => {
    const session: Session = new Session(name, {
      welcomed: () => resolve(session),
      refused: reject,
    });
    sessions.set(name, session);
  });
}

// After a reload, for the games that are still on.
export function reconnectCompanions(own: Session): void {
  deviceOwner = own;
  const openTables = own.welcome?.tables.map(({ table }) => table) ?? [];
  const kept = Object.entries(stored.get() ?? {}).filter(([id]) => openTables.includes(Number(id)));
  stored.set(Object.fromEntries(kept));
  for (const name of new Set(kept.flatMap(([, names]) => names)))
    connectCompanion(name).catch(() => undefined);
}

export function disconnectCompanions(): void {
  for (const session of sessions.values()) session.connection.stop();
  sessions.clear();
}

export interface Player {
  session: Session;
  table: Table;
}

// Everybody at this device who follows that table, its owner first.
export function playersHere(own: Session, id: number): Player[] {
  return [own, ...companionsAt(id).map((name) => sessions.get(name))].flatMap((session) => {
    const table = session?.tables.get(id);
    return session && table?.snapshot ? [{ session, table }] : [];
  });
}

// Those who share a device have settled it among themselves.
export async function callPoll(
  { session, table }: Player,
  subject: Requests["poll"]["subject"],
): Promise<void> {
  await session.ask("poll", { table: table.id, subject });
  if (companionsAt(table.id).length === 0) return;
  const { polls = [], seated } = await session.ask("snapshot", { table: table.id });
  const { poll = 0, voters = [] } = polls.find((open) => open.subject === subject) ?? {};
  for (const { session: voter } of playersHere(deviceOwner ?? session, table.id)) {
    if (voters.includes(seated.indexOf(voter.name)))
      await voter.ask("vote", { table: table.id, poll, yes: true });
  }
}
