import { BoggleAids } from "../boggle/BogglePlay";
import { nameOf, say } from "../language/words";
import type { Phrase } from "../language/words";
import { SoundField } from "../screens/Profile";
import { handicapOf, hasHints } from "../settings/handicaps";
import { RulesSummary } from "../settings/RulesSummary";
import { linkToShare } from "../state/links";
import { callPoll } from "../state/polls";
import { companionsAt } from "../state/shared-device";
import type { Player } from "../state/shared-device";
import { closeDialog, confirm, showDialog } from "../widgets/dialogs";
import { attempt } from "../widgets/messages";
import { ShareLink } from "../widgets/ShareLink";
import { CheckWord, Hints, Keys } from "./help";

interface Props extends Player {
  hidesRack?: boolean;
  lastMover?: Player; // At a shared device, until the next player has seen their rack.
}

export function GameMenu({ hidesRack, lastMover, ...player }: Props) {
  const { session, table } = player;
  const { id, rules, isPlaying } = table;
  const item = (phrase: Phrase, act: () => void, isOffered = true) =>
    isOffered && <button onClick={act}>{say(phrase)}</button>;
  const poll = (subject: "pause" | "resume" | "adjourn" | "abort" | "undo") => () => {
    closeDialog();
    attempt(callPoll(subject === "undo" ? (lastMover ?? player) : player, subject));
  };
  const asked = companionsAt(id).length > 0 ? `${session.name}: ` : "";
  const sure = (question: Phrase, verb: Phrase, type: "resign" | "end" | "leave") => () =>
    confirm(asked + say(question), say(verb), () => attempt(session.ask(type, { table: id })));
  const showRules = () =>
    showDialog(nameOf("preset", rules.name), () => (
      <RulesSummary session={session} table={table.info} />
    ));
  const showLink = () =>
    showDialog(say("linkToWatch"), () => (
      <ShareLink link={linkToShare(session.welcome?.url, { table: id, watch: true })} />
    ));
  const isHelped = hasHints(rules, table.viewer);
  const givesHints = isPlaying && isHelped && !hidesRack && rules.game === "crossword";
  const checksWords =
    !isPlaying ||
    isHelped ||
    handicapOf(rules, table.viewer).lenient ||
    rules.word_check !== "challenge";
  return (
    <div class="stack">
      <div class="menu">
        {item("hint", () => showDialog(say("hint"), () => <Hints {...player} />), givesHints)}
        {item(
          "undoMove",
          poll("undo"),
          isPlaying && rules.undo === true && rules.game !== "boggle",
        )}
        {item(
          "checkWord",
          () => showDialog(say("checkWord"), () => <CheckWord {...player} />),
          checksWords,
        )}
        {item("rules", showRules)}
        {item("linkToWatch", showLink, !table.listing.private && !table.ending)}
        {item("keys", () => showDialog(say("keys"), () => <Keys game={rules.game} />))}
      </div>
      {isPlaying && (
        <div class="menu">
          {table.isPaused ? item("resume", poll("resume")) : item("pause", poll("pause"))}
          {item("adjourn", poll("adjourn"))}
          {item("abort", () => confirm(say("confirmAbort"), say("abort"), poll("abort")))}
          {item("endGame", sure("confirmEnd", "endGame", "end"), rules.owner_ends && table.isOwner)}
          {item("leave", sure("confirmLeave", "leave", "leave"), rules.leaver !== "keeps_seat")}
          {item("resign", sure("confirmResign", "resign", "resign"))}
        </div>
      )}
      <div>
        <SoundField />
        {rules.game === "boggle" && <BoggleAids table={table} />}
      </div>
    </div>
  );
}
