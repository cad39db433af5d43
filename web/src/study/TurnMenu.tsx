// What can be done to one turn of a record, and to the record as a whole.

import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { SheetReply, StudyRequest } from "../protocol/messages";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { closeDialog, confirm, showDialog } from "../widgets/dialogs";
import { saveFile } from "../widgets/files";
import { Form, TextArea, TextField } from "../widgets/fields";
import { attempt } from "../widgets/messages";
import { addCards } from "../words/Quiz";
import { dropVariation, revise, undo } from "./notebook";
import type { Notebook } from "./notebook";
import { isDecision } from "./SheetLines";

export type Editor = (edit: StudyRequest) => Promise<void>;

function Ask(props: { label: string; first?: string; onDone: (text: string) => Promise<void> }) {
  const [text, setText] = useState(props.first ?? "");
  return (
    <Form class="stack" onSubmit={() => attempt(props.onDone(text).then(closeDialog))}>
      <TextField label={props.label} value={text} onChange={setText} autofocus />
      <button class="primary">{say("save")}</button>
    </Form>
  );
}

function Names({ sheet, edit }: { sheet: SheetReply; edit: Editor }) {
  const [names, setNames] = useState(sheet.players);
  return (
    <Form class="stack" onSubmit={() => attempt(edit({ edit: "names", names }).then(closeDialog))}>
      {names.map((name, seat) => (
        <TextField
          key={seat}
          label={say("player", { number: seat + 1 })}
          value={name}
          onChange={(typed) => setNames(names.map((old, at) => (at === seat ? typed : old)))}
        />
      ))}
      <button class="primary">{say("save")}</button>
    </Form>
  );
}

// At the end of the record, the note is on the whole game.
export const noteOf = (sheet: SheetReply) => sheet.lines[sheet.turn - 1]?.note ?? sheet.note;

export function Note({ sheet, edit }: { sheet: SheetReply; edit: Editor }) {
  const [typed, setTyped] = useState<string>();
  const save = (note: string) => {
    setTyped(note);
    attempt(edit({ edit: "note", note, turn: sheet.turn }));
  };
  const label = say(sheet.turn > sheet.lines.length ? "noteOnGame" : "noteOnTurn");
  return (
    <TextArea
      label={label}
      value={typed ?? noteOf(sheet)}
      onChange={save}
      maxLength={2000}
      isProse
      hidesLabel
    />
  );
}

function TurnButtons({ sheet, edit }: { sheet: SheetReply; edit: Editor }) {
  // Just after a move is entered, it is that one which gets challenged.
  const turn = sheet.lines.slice(0, sheet.turn).map(isDecision).lastIndexOf(true) + 1;
  const line = sheet.lines[turn - 1];
  const act = (request: StudyRequest) => attempt(edit({ turn, ...request }).then(closeDialog));
  const askPoints = (
    phrase: "challengeBonus" | "timePenalty",
    kind: "bonus" | "time",
    usual: number,
  ) =>
    showDialog(say(phrase), () => (
      <Ask
        label={say("score")}
        first={String(usual)}
        onDone={(text) => edit({ edit: kind, turn, score: Number(text) || usual })}
      />
    ));
  const insert = () =>
    showDialog(say("insertTurn"), () => (
      <Ask label={say("typeMove")} onDone={(move) => edit({ edit: "insert", turn, move })} />
    ));
  if (!line) return null;
  const sequels = sheet.lines.slice(turn);
  const end = sequels.findIndex(isDecision);
  const has = (kind: string) =>
    sequels.slice(0, end < 0 ? undefined : end).some((each) => each.kind === kind);
  return (
    <>
      <p class="muted">
        {sheet.players[line.seat]}: {line.move}
      </p>
      <div class="menu">
        {line.kind === "play" && (
          <>
            <button aria-pressed={has("withdrawal")} onClick={() => act({ edit: "withdraw" })}>
              {say("challengedOff")}
            </button>
            <button
              aria-pressed={has("challenge")}
              onClick={() =>
                has("challenge") ? act({ edit: "bonus" }) : askPoints("challengeBonus", "bonus", 5)
              }
            >
              {say("challengeBonus")}
            </button>
          </>
        )}
        <button
          aria-pressed={has("time")}
          onClick={() =>
            has("time") ? act({ edit: "time" }) : askPoints("timePenalty", "time", 10)
          }
        >
          {say("timePenalty")}
        </button>
        <button onClick={insert}>{say("insertTurn")}</button>
        <button onClick={() => act({ edit: "delete" })}>{say("deleteTurn")}</button>
      </div>
    </>
  );
}

interface Props {
  session: Session;
  book: Notebook;
  sheet: SheetReply;
  edit: Editor;
}

export function TurnMenu({ session, book, sheet, edit }: Props) {
  const { branch } = book.lines[book.current] ?? {};
  const variation = branch ? [say("variation"), branch.turn, branch.move] : [];
  const name = [...sheet.players, ...variation].join("-").replace(/[^\p{L}\p{N}-]+/gu, "_");
  const change = (how: (book: Notebook) => void) => {
    closeDialog();
    revise(book.id, how);
  };
  return (
    <div class="stack">
      <TurnButtons sheet={sheet} edit={edit} />
      <div class="menu">
        <button disabled={book.earlier.length === 0} onClick={() => change(undo)}>
          {say("undo")}
        </button>
        <button
          onClick={() => showDialog(say("players"), () => <Names sheet={sheet} edit={edit} />)}
        >
          {say("players")}
        </button>
        <button onClick={() => saveFile(sheet.gcg, `${name}.gcg`)}>{say("download")}</button>
        {sheet.cgp && (
          <button onClick={() => saveFile(`${sheet.cgp ?? ""}\n`, `${name}-${sheet.turn}.cgp`)}>
            {say("downloadPosition")}
          </button>
        )}
        <a class="button" href={linkWithin({ study: "setup", board: book.id })}>
          {say("editPosition")}
        </a>
        <button
          onClick={() =>
            attempt(addCards(session, { missed_bingos: true, seat: sheet.seat }, sheet.gcg))
          }
        >
          {say("quizMissedOf", { name: sheet.players[sheet.seat] ?? "" })}
        </button>
        {book.game && !session.welcome?.study_only && (
          <a class="button" href={linkWithin({ room: book.game })}>
            {say("together")}
          </a>
        )}
        {book.current > 0 && (
          <button
            onClick={() =>
              confirm(`${say("dropVariation")}?`, say("discard"), () => change(dropVariation))
            }
          >
            {say("dropVariation")}
          </button>
        )}
      </div>
      {sheet.warnings.map((warning) => (
        <p key={warning} class="small muted" lang="en">
          {warning}
        </p>
      ))}
    </div>
  );
}
