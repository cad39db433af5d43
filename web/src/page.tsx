import { render } from "preact";
import { language, say } from "./language/words";
import { Lobby } from "./lobby/Lobby";
import { Review } from "./review/Review";
import { TableScreen } from "./screens/TableScreen";
import { Welcome } from "./screens/Welcome";
import { changed, onChange } from "./state/changes";
import { place } from "./state/links";
import { allowSoundOnInput, chime } from "./state/sound";
import { followLink, session } from "./state/visit";
import { closeDialog, DialogPlace } from "./widgets/dialogs";
import { Messages } from "./widgets/messages";
import "./styles/page.css";

function Screen() {
  const { table, game, key, watch } = place();
  if (!session?.welcome || session.refusal) return <Welcome session={session} />;
  if (game) return <Review key={game} session={session} game={game} />;
  if (table) return <TableScreen key={table} session={session} id={table} how={{ key, watch }} />;
  return <Lobby session={session} />;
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
