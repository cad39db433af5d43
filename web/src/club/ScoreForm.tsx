import { useState } from "preact/hooks";
import { say } from "../language/words";
import { refusalCode } from "../protocol/connection";
import { Form, NumberField } from "../widgets/fields";
import { Problem } from "../widgets/Problem";

interface Props {
  names: string[]; // One for a bye.
  scores?: (number | undefined)[];
  verb: string;
  onSubmit: (scores: { score: number; against: number; sure: boolean }) => Promise<unknown>;
}

// The host queries an unlikely score, and sending the same again insists on it.
export function ScoreForm({ names, scores = [], verb, onSubmit }: Props) {
  const [typed, setTyped] = useState(names.map((_, side) => String(scores[side] ?? "")));
  const [failure, setFailure] = useState<unknown>();
  const sure = refusalCode(failure) === "unlikely-score";
  const [score = 0, against = 0] = typed.map(Number);
  return (
    <Form class="stack" onSubmit={() => void onSubmit({ score, against, sure }).catch(setFailure)}>
      <div class="scores-to-enter">
        {names.map((name, side) => (
          <NumberField
            key={side}
            label={name}
            value={typed[side] ?? ""}
            isRequired
            onChange={(text) => {
              setTyped(typed.map((old, at) => (at === side ? text : old)));
              setFailure(undefined);
            }}
          />
        ))}
      </div>
      <Problem error={failure} />
      <button class="primary">{sure ? say("club.itIsRight") : verb}</button>
    </Form>
  );
}
