import { useState } from "preact/hooks";
import { language, say } from "../language/words";
import { History } from "../lobby/History";
import { LanguageField } from "../screens/Profile";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { confirm, showDialog } from "../widgets/dialogs";
import { FileButton, Form, TextArea } from "../widgets/fields";
import { Card, Page } from "../widgets/frame";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import { discard, notebooks } from "./notebook";
import { openBoard } from "./opening";

function Paste({ session }: { session: Session }) {
  const [text, setText] = useState("");
  return (
    <Form class="stack" onSubmit={() => attempt(openBoard(session, text.trim()))}>
      <TextArea label={say("pasteHelp")} value={text} onChange={setText} autofocus />
      <button class="primary" disabled={!text.trim()}>
        {say("open")}
      </button>
    </Form>
  );
}

function KeptBoards() {
  return (
    <ul class="list">
      {notebooks().map(({ id, title, touched }) => (
        <li key={id}>
          <span>
            <a href={linkWithin({ board: id })}>
              <bdi>{title}</bdi>
            </a>
            <small class="muted">
              {new Date(touched).toLocaleString(language(), {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </small>
          </span>
          <IconButton
            icon="close"
            label={say("discardBoard", { title })}
            onClick={() =>
              confirm(`${say("discardBoard", { title })}?`, say("discard"), () => discard(id))
            }
          />
        </li>
      ))}
    </ul>
  );
}

export function StudyLinks({ withBoard }: { withBoard?: boolean }) {
  const links = [
    ...(withBoard ? ([["home", "analysisBoard"]] as const) : []),
    ["words", "wordSearch"],
    ["quiz", "quiz"],
    ["puzzles", "puzzles"],
    ["daily", "dailyPuzzle"],
    ["daily-boggle", "dailyBoggle"],
  ] as const;
  return (
    <div class="menu">
      {links.map(([study, phrase]) => (
        <a key={study} class="button" href={linkWithin({ study })}>
          {say(phrase)}
        </a>
      ))}
    </div>
  );
}

export function StudyHome({ session }: { session: Session }) {
  const isAlone = session.welcome?.study_only;
  return (
    <Page session={session} title={say("study")} back={isAlone ? null : {}}>
      <div class="columns">
        <div class="stack">
          <Card title={say("analysisBoard")}>
            <div class="menu">
              <button
                class="primary"
                onClick={() => attempt(openBoard(session, { source: "new" }))}
              >
                {say("enterGame")}
              </button>
              <FileButton
                label={say("openFile")}
                onPick={(bytes) => attempt(openBoard(session, bytes))}
              />
              <button onClick={() => showDialog(say("paste"), () => <Paste session={session} />)}>
                {say("paste")}
              </button>
              <a class="button" href={linkWithin({ study: "setup" })}>
                {say("setUp")}
              </a>
            </div>
            <KeptBoards />
          </Card>
        </div>
        <div class="stack">
          <Card title={say("practise")}>
            <StudyLinks />
          </Card>
          <Card title={say("yourGames")}>
            <History session={session} player={session.name} opensBoard />
          </Card>
          {isAlone && <LanguageField />}
        </div>
      </div>
    </Page>
  );
}
