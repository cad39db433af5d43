import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { Entrant } from "../protocol/messages";
import { showDialog } from "../widgets/dialogs";
import { FileButton, Form, NumberField, Switch, TextArea, TextField } from "../widgets/fields";
import { Problem } from "../widgets/Problem";
import { direct } from "./directing";
import type { Desk, Order } from "./directing";
import { byName, divisionsOf } from "./event";
import { ByDivision } from "./tables";

function PlayerForm({ session, event, entrant }: Desk & { entrant?: Entrant }) {
  const [name, setName] = useState(entrant?.name ?? "");
  const [rating, setRating] = useState(entrant?.rating ? String(entrant.rating) : "");
  const [division, setDivision] = useState(entrant?.division ?? divisionsOf(event)[0] ?? "A");
  const [online, setOnline] = useState<boolean>();
  const [failure, setFailure] = useState<unknown>();
  const send = (order: Order) => () =>
    void direct(session, { player: entrant?.player, ...order }).catch(setFailure);
  return (
    <Form
      class="stack"
      onSubmit={send({
        action: entrant ? "change" : "add",
        name,
        rating: Number(rating),
        division,
        online,
      })}
    >
      <TextField label={say("name")} value={name} onChange={setName} isProse autofocus={!entrant} />
      <div class="scores-to-enter">
        <NumberField label={say("rating")} value={rating} onChange={setRating} />
        <TextField label={say("club.division")} value={division} onChange={setDivision} />
      </div>
      {event.settings.online !== "true" && (
        <Switch
          label={say("club.playsOnline")}
          value={online ?? entrant?.online ?? false}
          onChange={setOnline}
        />
      )}
      <Problem error={failure} />
      <button class="primary">{say("save")}</button>
      {entrant && (
        <div class="names">
          <button
            type="button"
            onClick={send({ action: entrant.withdrawn ? "rejoin" : "withdraw" })}
          >
            {say(entrant.withdrawn ? "club.rejoin" : "club.withdraw")}
          </button>
          <button type="button" onClick={send({ action: "remove" })}>
            {say("club.remove")}
          </button>
          {entrant.nick && (
            <button type="button" onClick={send({ action: "change", nick: "" })}>
              {say("club.release", { nick: entrant.nick })}
            </button>
          )}
        </div>
      )}
    </Form>
  );
}

function ListForm({ session }: Desk) {
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<unknown>();
  const send = (file: string | Uint8Array, name?: string) =>
    void direct(session, { action: "import", name }, file).catch(setFailure);
  return (
    <Form class="stack" onSubmit={() => send(text)}>
      <TextArea label={say("club.listHelp")} value={text} onChange={setText} autofocus />
      <Problem error={failure} />
      <div class="buttons">
        <FileButton label={say("openFile")} onPick={send} />
        <button class="primary" disabled={!text.trim()}>
          {say("club.addThem")}
        </button>
      </div>
    </Form>
  );
}

export function DirectPlayers(desk: Desk) {
  const edit = (entrant?: Entrant) => () =>
    showDialog(entrant?.name ?? say("club.addPlayer"), () => (
      <PlayerForm {...desk} entrant={entrant} />
    ));
  const notesOn = ({ rating, withdrawn, online, nick }: Entrant) =>
    [
      rating,
      withdrawn && say("club.withdrawn"),
      online && say("club.playsOnline"),
      nick && say("club.knownAs", { nick }),
    ]
      .filter(Boolean)
      .join(" · ");
  const list = (players: Entrant[]) => (
    <ul class="list">
      {byName(players).map((entrant) => (
        <li key={entrant.player}>
          <span>
            <bdi>{entrant.name}</bdi>
            <small class="muted">{notesOn(entrant)}</small>
          </span>
          <button aria-label={`${say("club.edit")} ${entrant.name}`} onClick={edit(entrant)}>
            {say("club.edit")}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <div class="buttons">
        <button onClick={() => showDialog(say("club.addList"), () => <ListForm {...desk} />)}>
          {say("club.addList")}
        </button>
        <button class="primary" onClick={edit()}>
          {say("club.addPlayer")}
        </button>
      </div>
      <ByDivision event={desk.event} draw={list} />
    </>
  );
}
