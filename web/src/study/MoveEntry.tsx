import type { ComponentChildren } from "preact";
import { say } from "../language/words";
import { Form, TextField } from "../widgets/fields";
import { IconButton } from "../widgets/Icon";

// A score after the move, as in "8H WORD +32", is the one that stood at the table.
export function splitScore(typed: string): { move: string; score?: number } {
  const [, move = typed, score] = /^(.*\S)\s+([+-]?\d+)\s*$/u.exec(typed) ?? [];
  return score && !/^(ex\w*|swap)$/i.test(move)
    ? { move, score: Number(score) }
    : { move: typed.trim() };
}

export function focusEntry(field: "rack" | "move"): void {
  document.querySelectorAll<HTMLElement>(".entry input")[field === "rack" ? 0 : 1]?.focus();
}

interface Props {
  rack: string;
  move: string;
  onRack: (rack: string) => void;
  onMove: (move: string) => void;
  onSubmit: () => void;
}

export function MoveEntry({ rack, move, onRack, onMove, onSubmit }: Props) {
  return (
    <Form class="actions entry" onSubmit={onSubmit}>
      <TextField label={say("rack")} value={rack} onChange={onRack} hidesLabel />
      <TextField label={say("moveExample")} value={move} onChange={onMove} hidesLabel />
      <IconButton icon="check" label={say("enterIt")} />
    </Form>
  );
}

export function Steps(props: { onStep: (key: string) => void; children: ComponentChildren }) {
  return (
    <div class="actions steps">
      <IconButton icon="first" label={say("firstTurn")} onClick={() => props.onStep("Home")} />
      <IconButton
        icon="back"
        label={say("earlierTurn")}
        onClick={() => props.onStep("ArrowLeft")}
      />
      {props.children}
      <IconButton icon="next" label={say("laterTurn")} onClick={() => props.onStep("ArrowRight")} />
      <IconButton icon="last" label={say("lastTurn")} onClick={() => props.onStep("End")} />
    </div>
  );
}
