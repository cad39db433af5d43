import { useState } from "preact/hooks";
import { language, languages, say } from "../language/words";
import { secretOf } from "../state/identity";
import { linkToShare } from "../state/links";
import { prefer, preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { signOut } from "../state/visit";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { Select, Switch } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { ShareLink } from "../widgets/ShareLink";

export function LanguageField() {
  return (
    <Select
      label={say("language")}
      value={language()}
      options={Object.entries(languages).map(([code, words]) => [code, words.languageName])}
      onChange={(code) => prefer({ language: code })}
    />
  );
}

export function SoundField() {
  return (
    <Switch
      label={say("sound")}
      value={preferences.sound}
      onChange={(sound) => prefer({ sound })}
    />
  );
}

function showIdentityLink({ name, welcome }: Session): void {
  showDialog(say("otherDevice"), () => (
    <>
      <p>{say("otherDeviceHelp", { name })}</p>
      <ShareLink link={linkToShare(welcome?.url, { name, secret: secretOf(name) })} />
    </>
  ));
}

export function Profile({ session }: { session: Session }) {
  const [changes, setChanges] = useState(0);
  const { value } = useAnswer([changes], () => session.ask("users", { from: session.name }));
  const setOpen = (open: boolean) =>
    attempt(session.ask("open", { open }).then(() => setChanges(changes + 1)));
  const changeName = () => {
    closeDialog();
    signOut();
  };
  return (
    <div class="stack">
      <LanguageField />
      {say("translated") && <p class="muted small">{say("translated")}</p>}
      <SoundField />
      <Switch
        label={say("openForGames")}
        value={value?.users[0]?.status !== "closed"}
        onChange={setOpen}
      />
      <button onClick={() => showIdentityLink(session)}>{say("otherDevice")}</button>
      <button onClick={changeName}>{say("changeName")}</button>
    </div>
  );
}
