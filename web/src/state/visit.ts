// Who is using the page, and what they are told wherever they are on it.

import { narrate } from "../game/narration";
import { nameOf, say } from "../language/words";
import { randomText } from "../protocol/connection";
import type { Notice } from "../protocol/messages";
import { speakerOf } from "../widgets/Chat";
import { closeDialog } from "../widgets/dialogs";
import { attempt, speak, toast } from "../widgets/messages";
import { changed } from "./changes";
import { isUrgent } from "./chat";
import { directorKey, keepSecret, ownName, password } from "./identity";
import { go, place, takeCredentials } from "./links";
import { Session } from "./session";
import { disconnectCompanions, reconnectCompanions } from "./shared-device";
import { chime } from "./sound";
import { joinMatch } from "./starting";

export let session: Session | undefined;

function isInLobby(): boolean {
  const { table, game, study, board, room, event } = place();
  return !(table ?? game ?? study ?? board ?? room ?? event);
}

function tell(own: Session, notice: Notice): void {
  if (notice.event === "invitation") {
    const line = say("invitesYou", {
      name: notice.from.name,
      rules: nameOf("preset", notice.preset),
    });
    chime();
    if (isInLobby() || (place().event === "home" && !notice.owner)) speak(line);
    else toast(line, {});
  }
  if (notice.event === "shown")
    toast(say("shownGame", { name: notice.from }), { game: notice.game });
  if (notice.event === "room" && !notice.members.includes(own.name))
    toast(say("roomOpened", { name: notice.leader }), { room: notice.game });
  if (notice.event === "chat" && notice.from !== own.name) {
    const line = `${speakerOf(notice, {})}: ${notice.text}`;
    if (isUrgent(notice)) toast(line);
    else if (notice.table === place().table) speak(line);
  }
  if (!("table" in notice) || notice.table !== place().table) return;
  if (notice.event === "table-closed" && !own.tables.has(notice.table))
    go(own.eventRevisions > 0 ? { event: "home" } : {}, "replace");
  if (notice.event === "presence" && notice.status === "watching" && notice.player !== own.name)
    toast(say("told.watching", { name: notice.player }));
  if (!("seq" in notice) || notice.event === "snapshot") return;
  const isNotOnBoard = ["phase", "poll-closed", "withdrawn", "penalised", "undone"].includes(
    notice.event,
  );
  const hasTimedOut =
    notice.event === "passed" && notice.cause === "timeout" && notice.player === own.name;
  if (hasTimedOut) closeDialog(); // It may ask about the turn that has gone.
  const line = narrate(notice, own.tables.get(notice.table ?? 0)?.events ?? []);
  if (line) (isNotOnBoard || hasTimedOut ? toast : speak)(line);
}

// A link's secret is kept only once the host has taken it, lest a stale one replace the right one.
export function signIn(name: string, secret?: string): void {
  session?.connection.stop();
  disconnectCompanions();
  const own: Session = new Session(
    name,
    {
      welcomed(isFirst) {
        if (!isFirst) return;
        if (secret) keepSecret(name, secret);
        if (secret && (ownName.get() ?? own.name) !== own.name)
          toast(say("nowPlayingAs", { name: own.name }));
        ownName.set(own.name);
        const { tables = [], match } = own.welcome ?? {};
        reconnectCompanions(tables.map(({ table }) => table));
        if (!match || !isInLobby()) return;
        const unfinished = tables.find(({ phase }) => phase !== "adjourned");
        if (unfinished) go({ table: unfinished.table }, "replace");
        else attempt(joinMatch(own));
      },
      broughtTo(table) {
        if (!place().table && !place().game && place().event !== "wall") go({ table });
      },
      noticed(notice, isNews) {
        if (isNews) tell(own, notice);
      },
    },
    secret,
  );
  session = own;
  changed();
}

export function signOut(): void {
  for (const { id, hasStarted } of session?.tables.values() ?? []) {
    if (!hasStarted) session?.ask("leave", { table: id }).catch(() => undefined);
  }
  session?.connection.stop();
  disconnectCompanions();
  session = undefined;
  ownName.set(undefined);
  go({});
}

// A display has nobody to ask for a name, so it comes as a guest.
function unattendedSession(): Session {
  const own: Session = new Session(
    `display-${randomText().slice(0, 6)}`,
    { welcomed: () => attempt(own.ask("open", { open: false })) },
    "",
  );
  return own;
}

// When the page loads, and when another link is opened in its tab.
export function followLink(): void {
  const link = takeCredentials();
  if (link.password) password.set(link.password);
  if (link.director) directorKey.set(link.director);
  const name = ownName.get();
  if (link.name && link.secret) signIn(link.name, link.secret);
  else if (name && (!session || (session.refusal && link.password))) signIn(name);
  else if (!session && ["wall", "kiosk"].includes(place().event ?? ""))
    session = unattendedSession();
  changed();
}
