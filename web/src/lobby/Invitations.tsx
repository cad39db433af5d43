import { nameOf, say } from "../language/words";
import type { Session } from "../state/session";
import { acceptInvitation } from "../state/starting";
import { attempt } from "../widgets/messages";

export function Invitations({ session }: { session: Session }) {
  const decline = (table: number) => {
    session.dropInvitation(table);
    attempt(session.ask("decline", { table }));
  };
  return (
    <>
      {session.invitations.map(({ table, from, preset }) => (
        <div key={table} class="prompt">
          <p>{say("invitesYou", { name: from.name, rules: nameOf("preset", preset) })}</p>
          <button onClick={() => decline(table)}>{say("decline")}</button>
          <button class="primary" onClick={() => attempt(acceptInvitation(session, table))}>
            {say("accept")}
          </button>
        </div>
      ))}
    </>
  );
}
