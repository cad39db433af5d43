import { useState } from "preact/hooks";
import { explain, nameOf, say } from "../language/words";
import type { Rules } from "../protocol/documents";
import type { Session } from "../state/session";
import { Form, Select, Switch } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { Problem } from "../widgets/Problem";
import { fieldsOf, labelOf, valueOf, wordsFor } from "./fields";
import type { RuleField, Value } from "./fields";
import { FamilySwitch, HandicapFields } from "./HandicapFields";

export interface Settings {
  rules?: Rules | string; // Without it, the host's own.
  set?: Record<string, Value>;
  seats: number;
  private: boolean;
}

interface Props {
  session: Session;
  initial: Settings;
  names?: string[]; // Of those who will play, as far as they are known.
  hasFixedSeats?: boolean;
  verb: string;
  onSubmit: (settings: Settings) => Promise<unknown>;
}

const UNRATED = ["hints", "owner_ends", "undo", "familiar_words", "rating_handicaps"];

// A rated game has no help and no early end, so choosing one of them undoes the other.
function changesWith(key: string, value: Value, rules: Rules): Record<string, Value> {
  if (value === true && key === "rated") {
    const aids = Object.entries(rules).filter(
      ([name]) => UNRATED.includes(name) || name.includes("."),
    );
    const none = aids.map(([name, old]): [string, Value] => [
      name,
      typeof old === "number" ? 0 : false,
    ]);
    return { ...Object.fromEntries(none), rated: true };
  }
  if (value === true && UNRATED.includes(key)) return { [key]: true, rated: false };
  return { [key]: value };
}

export function SettingsForm({
  session,
  initial,
  verb,
  onSubmit,
  names = [session.name],
  hasFixedSeats,
}: Props) {
  const [settings, setSettings] = useState(initial);
  const [failure, setFailure] = useState<unknown>();
  const change = (changes: Partial<Settings>) => {
    setSettings({ ...settings, ...changes });
    setFailure(undefined);
  };
  const set = (keys: Record<string, Value>) => change({ set: { ...settings.set, ...keys } });
  const base = useAnswer([settings.rules], () => session.ask("rules", { rules: settings.rules }));
  const check = useAnswer([settings.rules, settings.set], () =>
    session.ask("rules", { rules: settings.rules, set: settings.set }),
  );
  if (!base.value) return base.error ? <p class="problem">{explain(base.error)}</p> : null;

  const rules: Rules = { ...base.value.rules, ...settings.set };
  const { min_players: fewest, max_players: most } = rules;
  const seats = Math.max(fewest, Math.min(settings.seats, most));
  const draw = (field: RuleField) => {
    const value = valueOf(field, rules);
    const onChange = (chosen: Value) => set(changesWith(field.key, chosen, rules));
    if (typeof value === "boolean")
      return <Switch key={field.key} label={labelOf(field)} value={value} onChange={onChange} />;
    const choices = [...new Set([...(field.choices ?? []), value])];
    return (
      <Select
        key={field.key}
        label={labelOf(field)}
        value={value}
        options={choices.map((choice) => [choice, wordsFor(field, choice)])}
        onChange={onChange}
      />
    );
  };
  const presets = [...new Set([...(session.welcome?.presets ?? []), rules.name])];
  const problem = failure ?? check.error;
  return (
    <Form class="stack" onSubmit={() => void onSubmit({ ...settings, seats }).catch(setFailure)}>
      <div>
        <Select
          label={say("rules")}
          value={rules.name}
          options={presets.map((name) => [name, nameOf("preset", name)])}
          onChange={(name) =>
            change({ rules: session.welcome?.presets.includes(name) ? name : undefined, set: {} })
          }
        />
        {!hasFixedSeats && (
          <Select
            label={say("players")}
            value={seats}
            options={Array.from({ length: most - fewest + 1 }, (_, more) => [
              fewest + more,
              String(fewest + more),
            ])}
            onChange={(count) => change({ seats: count })}
          />
        )}
        <Switch
          label={say("private")}
          value={settings.private}
          onChange={(isPrivate) => change({ private: isPrivate })}
        />
        {fieldsOf(rules).flatMap((field) => (field.isMain ? draw(field) : []))}
        <FamilySwitch rules={rules} onChange={set} />
        <HandicapFields
          rules={rules}
          names={names}
          takesOthers={!hasFixedSeats && names.length < seats}
          onChange={set}
        />
        <details>
          <summary>{say("moreRules")}</summary>
          {fieldsOf(rules).flatMap((field) => (field.isMain ? [] : draw(field)))}
        </details>
      </div>
      <Problem error={problem} />
      <button class="primary">{verb}</button>
    </Form>
  );
}
