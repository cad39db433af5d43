import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { Rules } from "../protocol/documents";
import { nameFromTyped } from "../state/identity";
import { Select, Switch, TextField } from "../widgets/fields";
import { wordsFor } from "./fields";
import type { Value } from "./fields";
import { handicapOf, namesWithHandicaps } from "./handicaps";

const POINTS = [0, 10, 20, 30, 50, 75, 100, 150, 200, 300];
const SECONDS = [0, 30, 60, 120, 300, 600, 900];

interface Props {
  rules: Rules;
  names: string[];
  takesOthers?: boolean; // Who have yet to come.
  onChange: (changes: Record<string, Value>) => void;
}

function OwnFields({ rules, name, onChange }: Omit<Props, "names"> & { name: string }) {
  const own = handicapOf(rules, name);
  const change = (part: keyof typeof own) => (value: Value) =>
    onChange({ [`${name}.${part}`]: value, rated: false });
  return (
    <fieldset>
      <legend>{name}</legend>
      {!rules.rating_handicaps && (
        <Select
          label={say("handicap.pointsLabel")}
          value={own.handicap}
          options={[...new Set([...POINTS, own.handicap])].map((points) => [
            points,
            String(points),
          ])}
          onChange={change("handicap")}
        />
      )}
      {rules.clock !== "none" && rules.game !== "boggle" && (
        <Select
          label={say("handicap.timeLabel")}
          value={own.extra_seconds}
          options={[...new Set([...SECONDS, own.extra_seconds])].map((time) => [
            time,
            wordsFor({ key: "clock_seconds" }, time),
          ])}
          onChange={change("extra_seconds")}
        />
      )}
      {!rules.hints && (
        <Switch label={say("handicap.hintsLabel")} value={own.hints} onChange={change("hints")} />
      )}
      {rules.game === "crossword" && (
        <Switch
          label={say("handicap.lenientLabel")}
          value={own.lenient}
          onChange={change("lenient")}
        />
      )}
    </fieldset>
  );
}

export function FamilySwitch({ rules, onChange }: Omit<Props, "names">) {
  const isOn = rules.hints && rules.undo === true && rules.familiar_words === true;
  const turn = (on: boolean) => onChange({ hints: on, undo: on, familiar_words: on, rated: false });
  return (
    <>
      <Switch label={say("family")} value={isOn} onChange={turn} />
      {isOn && <p class="muted small">{say("familyHelp")}</p>}
    </>
  );
}

export function HandicapFields({ names, takesOthers, ...props }: Props) {
  const [typed, setTyped] = useState("");
  const other = nameFromTyped(typed);
  return (
    <details>
      <summary>{say("handicaps")}</summary>
      <div class="stack">
        {namesWithHandicaps(props.rules, [...names, ...(other ? [other] : [])]).map((name) => (
          <OwnFields key={name} {...props} name={name} />
        ))}
        {takesOthers && (
          <TextField
            label={say("handicap.another")}
            value={typed}
            onChange={setTyped}
            maxLength={20}
          />
        )}
      </div>
    </details>
  );
}
