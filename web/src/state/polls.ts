import type { Requests } from "../protocol/messages";
import { companionsAt, playersHere } from "./shared-device";
import type { Player } from "./shared-device";
import { session as deviceOwner } from "./visit";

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
