import { useState } from "preact/hooks";
import { listOf, nameOf, say } from "../language/words";
import type { TableListing } from "../protocol/messages";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { classes } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { Pager } from "./Pager";

const SECONDS_BETWEEN_LOOKS = 4;

function Row({ session, listing }: { session: Session; listing: TableListing }) {
  const { table, preset, seats, seated, phase, moves, your_turn } = listing;
  const isOwn = seated.includes(session.name);
  const free = seats - seated.length;
  const facts = [
    nameOf("preset", preset),
    listing.private && say("private"),
    phase === "waiting" && say("freeSeats", { count: free }),
    phase === "running" && say("moves", { count: moves ?? 0 }),
    (phase === "paused" || phase === "adjourned") && say(phase),
  ];
  const verb = your_turn ? "yourTurn" : phase === "adjourned" ? "restore" : "open";
  return (
    <li>
      <span>
        <b>{listOf(seated) || say("table", { number: table })}</b>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {isOwn ? (
        <a class={classes("button", your_turn && "primary")} href={linkWithin({ table })}>
          {say(verb)}
        </a>
      ) : (
        <a class="button" href={linkWithin({ table, watch: true })}>
          {say("watch")}
        </a>
      )}
      {!isOwn && free > 0 && (
        <a class="button primary" href={linkWithin({ table })}>
          {say("sit")}
        </a>
      )}
    </li>
  );
}

export function TableList({ session, tables }: { session: Session; tables: TableListing[] }) {
  return (
    <ul class="list">
      {tables.map((listing) => (
        <Row key={listing.table} session={session} listing={listing} />
      ))}
    </ul>
  );
}

// Other people's.
export function Tables({ session }: { session: Session }) {
  const [after, setAfter] = useState<number>();
  const { value } = useAnswer(
    [after, session.connection.isOnline],
    () => session.ask("tables", { after }),
    ({ next }) => SECONDS_BETWEEN_LOOKS * (next ? 4 : 1),
  );
  const others = value?.tables.filter(({ seated }) => !seated.includes(session.name));
  if (others?.length === 0 && !after) return <p class="muted">{say("noTables")}</p>;
  return (
    <>
      <TableList session={session} tables={others ?? []} />
      <Pager at={after} next={value?.next} onTurn={setAfter} />
    </>
  );
}
