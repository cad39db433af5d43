import { nameOf, say } from "../language/words";
import { SettingsForm } from "../settings/SettingsForm";
import { prefer, preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { chosenRules, openTable } from "../state/starting";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { Choice, Select } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import { SharedDevice } from "./SharedDevice";

interface Props {
  session: Session;
}

const GAMES = ["crossword", "letters", "boggle"] as const;

export function LevelField({ session }: Props) {
  return (
    <Select
      label={say("level")}
      value={preferences.level}
      options={session.welcome?.levels.map((level) => [level, nameOf("level", level)]) ?? []}
      onChange={(level) => prefer({ level })}
    />
  );
}

export function NewGame({ session }: Props) {
  const rules = chosenRules(session);
  const playBot = () =>
    attempt(openTable(session, { rules, seats: 2 }, { bots: [preferences.level] }));
  const inviteFriend = () => attempt(openTable(session, { rules, seats: 2, private: true }));
  // Hints let the page count and shade the words that are left.
  const playAlone = () =>
    attempt(openTable(session, { rules, set: { rated: false, hints: true }, seats: 1 }));
  const shareDevice = () =>
    showDialog(say("shareDevice"), () => <SharedDevice session={session} />);
  const chooseMore = () =>
    showDialog(say("newTable"), () => (
      <SettingsForm
        session={session}
        initial={{ rules, seats: 2, private: false }}
        verb={say("openTable")}
        onSubmit={(settings) => openTable(session, settings).then(closeDialog)}
      />
    ));
  return (
    <section class="card stack new-game">
      <h2 class="unseen">{say("newTable")}</h2>
      <Choice
        label={say("game")}
        value={preferences.game}
        options={GAMES.map((game) => [game, nameOf("game", game)])}
        onChange={(game) => prefer({ game })}
      />
      <p class="muted">{nameOf("about", preferences.game)}</p>
      <div class="leading">
        <button class="primary large" onClick={playBot}>
          <Icon name="bot" /> {say("playBot")}
        </button>
        <button class="primary large" onClick={inviteFriend}>
          <Icon name="friend" /> {say("inviteFriend")}
        </button>
      </div>
      <div class="further">
        <LevelField session={session} />
        {preferences.game === "boggle" ? (
          <button onClick={playAlone}>{say("playAlone")}</button>
        ) : (
          <button onClick={shareDevice}>{say("shareDevice")}</button>
        )}
        <button onClick={chooseMore}>{say("moreOptions")}</button>
      </div>
    </section>
  );
}
