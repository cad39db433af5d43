import { render } from "preact";
import { Club } from "./club/Club";
import { GameClock } from "./club/GameClock";
import { language, say } from "./language/words";
import { Lobby } from "./lobby/Lobby";
import { Review } from "./review/Review";
import { TableScreen } from "./screens/TableScreen";
import { Welcome } from "./screens/Welcome";
import { changed, onChange } from "./state/changes";
import { place } from "./state/links";
import { allowSoundOnInput, chime } from "./state/sound";
import { followLink, session } from "./state/visit";
import { Study } from "./study/Study";
import { closeDialog, DialogPlace } from "./widgets/dialogs";
import { Messages } from "./widgets/messages";
import "./styles/page.css";

function Screen() {
  const at = place();
  const { table, game, key, watch } = at;
  if (at.event === "clock")
    return <GameClock back={session?.welcome?.has_event ? { event: "home" } : {}} />;
  if (!session?.welcome || session.refusal) return <Welcome session={session} />;
  if (at.event) return <Club key={at.event} session={session} page={at.event} />;
  if (at.study ?? at.board ?? at.room) return <Study session={session} at={at} />;
  if (game) return <Review key={game} session={session} game={game} />;
  if (table) return <TableScreen key={table} session={session} id={table} how={{ key, watch }} />;
  return session.welcome.study_only ? (
    <Study session={session} at={at} />
  ) : (
    <Lobby session={session} />
  );
}

let awaitedAt: number[] = [];

function signalTurn(): void {
  const tables = [...(session?.tables.values() ?? [])].filter((table) => table.awaitsViewer);
  if (tables.some(({ id }) => !awaitedAt.includes(id))) chime();
  awaitedAt = tables.map(({ id }) => id);
  document.title = tables.length > 0 ? `● ${say("yourTurn")} – Wordhall` : "Wordhall";
}

let isDue = false;

function draw(): void {
  isDue = false;
  document.documentElement.lang = language();
  signalTurn();
  render(
    <>
      <Screen />
      <DialogPlace />
      <Messages />
    </>,
    root,
  );
}

const root = document.body.appendChild(document.createElement("div"));
onChange(() => {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
});
addEventListener("hashchange", () => {
  closeDialog();
  followLink();
});
addEventListener("languagechange", changed);
allowSoundOnInput();
followLink();
