// The ways to come to a new table. Each ends with the page on it.

import type { CreateRequest } from "../protocol/messages";
import { go } from "./links";
import { preferences } from "./preferences";
import type { Session } from "./session";
import { companionsAt, connectCompanion, rememberCompanions } from "./shared-device";
import type { Table } from "./table";

export interface Company {
  bots?: string[]; // Their levels.
  companions?: string[]; // At this device.
  invitees?: string[];
}

// The preset for the kind of game that is chosen in the lobby. Without one, a table has the host's.
export function chosenRules({ welcome }: Session): string | undefined {
  const { game } = preferences;
  if (game === welcome?.game) return undefined;
  return game === "crossword" ? "classic" : game;
}

export async function openTable(
  session: Session,
  settings: CreateRequest,
  { bots = [], companions = [], invitees = [] }: Company = {},
): Promise<void> {
  const others = await Promise.all(companions.map(connectCompanion));
  const { table = 0 } = await session.ask("create", settings);
  rememberCompanions(table, companions);
  go({ table });
  const { key, revision, rules, seats } = await session.ask("snapshot", { table });
  for (const other of others) {
    await other.enter(table, { key });
    // The table may have started by itself.
    await other.ask("agree", { table, revision }).catch(() => undefined);
  }
  for (const level of bots) await session.ask("add-bot", { table, level });
  if (invitees.length > 0) await session.ask("invite", { table, players: invitees });
  if (rules.start === "owner" && 1 + bots.length + companions.length === seats)
    await session.ask("start", { table });
}

export async function acceptInvitation(session: Session, table: number): Promise<void> {
  session.dropInvitation(table);
  await session.ask("accept", { table });
  go({ table });
}

export async function joinMatch(session: Session): Promise<void> {
  const { table } = await session
    .ask("sit", { match: true })
    .catch(() => session.ask("watch", { match: true }));
  go({ table });
}

export function rematchOffer({ invitations }: Session, { listing }: Table) {
  return invitations.find(({ from }) => listing.seated.includes(from.name));
}

export async function rematch(session: Session, table: Table): Promise<void> {
  if (table.info.number !== undefined) return joinMatch(session);
  const { seated, private: isPrivate } = table.listing;
  const offer = rematchOffer(session, table);
  if (offer) return acceptInvitation(session, offer.table);

  const companions = companionsAt(table.id);
  const levelOf = (name: string) => {
    const isBot = table.first("started")?.bots.includes(name);
    return session.welcome?.levels.find((level) => isBot && name.replace(/\d+$/, "") === level);
  };
  const others = seated.filter((name) => name !== session.name && !companions.includes(name));
  return openTable(
    session,
    { rules: table.rules, seats: seated.length, private: isPrivate },
    {
      companions,
      bots: others.flatMap((name) => levelOf(name) ?? []),
      invitees: others.filter((name) => !levelOf(name)),
    },
  );
}
