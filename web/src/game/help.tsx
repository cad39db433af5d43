// What a player may ask the host in a game, where its rules allow.

import { useState } from "preact/hooks";
import { withTiles } from "../board/draft";
import { explain, say } from "../language/words";
import type { GameKind, HintedMove } from "../protocol/messages";
import type { Player } from "../state/shared-device";
import { closeDialog } from "../widgets/dialogs";
import { Form, TextField } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { draftAt, keepDraft } from "./laying";

export function MoveList(props: { moves: HintedMove[]; onPick: (move: HintedMove) => void }) {
  return (
    <table class="figures moves">
      <thead>
        <tr>
          {(["move", "keeps", "score", "equity"] as const).map((heading) => (
            <th key={heading}>{say(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.moves.map((move) => (
          <tr key={move.move}>
            <td>
              <button class="link" onClick={() => props.onPick(move)}>
                {move.move}
              </button>
            </td>
            <td>{move.leave}</td>
            <td>{move.score}</td>
            <td>{move.equity.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Hints(player: Player) {
  const { session, table } = player;
  const { value, error } = useAnswer([table.snapshot?.seq], () =>
    session.ask("hint", { table: table.id }),
  );
  if (error) return <p class="problem">{explain(error)}</p>;
  const lay = ({ tiles }: HintedMove) => {
    keepDraft(player, withTiles(draftAt(table), tiles));
    closeDialog();
  };
  return <MoveList moves={value?.moves ?? []} onPick={lay} />;
}

export function CheckWord({ session, table }: Player) {
  const [typed, setTyped] = useState("");
  const [word, setWord] = useState("");
  const { value, error } = useAnswer([word], () =>
    word
      ? session.ask("check-word", { table: table.isClosed ? undefined : table.id, word })
      : undefined,
  );
  return (
    <Form class="stack" onSubmit={() => setWord(typed.trim())}>
      <div class="row">
        <TextField label={say("word")} value={typed} onChange={setTyped} hidesLabel autofocus />
        <button class="primary">{say("check")}</button>
      </div>
      <p role="status">
        {error !== undefined && explain(error)}
        {value && say(value.valid ? "isAWord" : "notAWord", { word: value.word })}
      </p>
    </Form>
  );
}

const KEYS = {
  crossword: [
    ["← ↑ → ↓", "key.move"],
    ["A–Z", "key.lay"],
    ["⇧ A–Z", "key.blank"],
    ["␣", "key.turn"],
    ["⌫", "key.takeBack"],
    ["Esc", "recall"],
    ["↵", "play"],
    ["+", "shuffle"],
    ["-", "exchange"],
    ["=", "pass"],
    ["!", "challenge"],
  ],
  letters: [
    ["← ↑ → ↓", "key.move"],
    ["A–Z", "chooseLetter"],
    ["⌫", "key.takeBack"],
    ["↵", "play"],
    ["=", "pass"],
  ],
  boggle: [
    ["A–Z", "word"],
    ["⌫", "key.takeBack"],
    ["↵", "send"],
  ],
} as const;

export function Keys({ game }: { game: GameKind }) {
  return (
    <dl class="facts">
      {KEYS[game].map(([keys, phrase]) => (
        <div key={keys}>
          <dt>{say(phrase)}</dt>
          <dd>
            <kbd>{keys}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
