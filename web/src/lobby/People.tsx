import { useState } from "preact/hooks";
import { nameOf, say } from "../language/words";
import type { UserListing } from "../protocol/messages";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { chosenRules, openTable } from "../state/starting";
import { Chat } from "../widgets/Chat";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { useAnswer } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import { History } from "./History";
import { Pager } from "./Pager";

interface Props {
  session: Session;
  inviteTo?: number; // Without a table, an invitation opens one.
}

function Person({ session, inviteTo, user }: Props & { user: UserListing }) {
  const { name, bot, status = "idle", ratings } = user;
  const rating = ratings[preferences.game]?.rating;
  const isOther = !bot && name !== session.name;
  const invite = () => {
    closeDialog();
    attempt(
      inviteTo
        ? session.ask("invite", { table: inviteTo, players: [name] })
        : openTable(session, { rules: chosenRules(session), seats: 2 }, { invitees: [name] }),
    );
  };
  const write = () => showDialog(name, () => <Chat session={session} to={name} />);
  const showGames = () => showDialog(name, () => <History session={session} player={name} />);
  return (
    <li>
      <span>
        <b>{name}</b>
        <small class="muted">
          {[bot && say("bot"), nameOf("status", status), rating].filter(Boolean).join(" · ")}
        </small>
      </span>
      {isOther && !["playing", "closed"].includes(status) && (
        <button aria-label={say("inviteName", { name })} onClick={invite}>
          {say("invite")}
        </button>
      )}
      {isOther && <IconButton icon="chat" label={say("writeTo", { name })} onClick={write} />}
      <IconButton icon="list" label={say("gamesOf", { name })} onClick={showGames} />
    </li>
  );
}

export function People({ session, inviteTo }: Props) {
  const [from, setFrom] = useState<string>();
  const { value } = useAnswer(
    [from, session.connection.isOnline],
    () => session.ask("users", { from }),
    ({ refresh_seconds }) => refresh_seconds,
  );
  const inviteAll = () => {
    closeDialog();
    attempt(session.ask("invite", { table: inviteTo, everyone: true }));
  };
  return (
    <>
      <ul class="list people">
        {value?.users.map((user) => (
          <Person key={user.name} session={session} inviteTo={inviteTo} user={user} />
        ))}
      </ul>
      <Pager at={from} next={value?.next} onTurn={setFrom} />
      {inviteTo && <button onClick={inviteAll}>{say("inviteAll")}</button>}
    </>
  );
}
