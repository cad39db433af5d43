// Several people can play on one device. Each is an ordinary player, with a connection of their own.

import { Session } from "./session";
import { Stored } from "./storage";
import type { Table } from "./table";

const stored = new Stored<Record<number, string[]>>("companions");
const sessions = new Map<string, Session>();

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
export function reconnectCompanions(openTables: number[]): void {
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
