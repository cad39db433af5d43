import { useState } from "preact/hooks";
import { explain, nameOf, say } from "../language/words";
import type { Rules } from "../protocol/documents";
import type { Session } from "../state/session";
import { Form, Select, Switch } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { fieldsOf, labelOf, valueOf, wordsFor } from "./fields";
import type { RuleField, Value } from "./fields";

export interface Settings {
  rules?: Rules | string; // Without it, the host's own.
  set?: Record<string, Value>;
  seats: number;
  private: boolean;
}

interface Props {
  session: Session;
  initial: Settings;
  verb: string;
  onSubmit: (settings: Settings) => Promise<unknown>;
}

// A rated game has no hints and no early end, so choosing one of them undoes the other.
function changesWith(key: string, value: Value): Record<string, Value> {
  if (value === true && key === "rated") return { rated: true, hints: false, owner_ends: false };
  if (value === true && ["hints", "owner_ends"].includes(key)) return { [key]: true, rated: false };
  return { [key]: value };
}

export function SettingsForm({ session, initial, verb, onSubmit }: Props) {
  const [settings, setSettings] = useState(initial);
  const [failure, setFailure] = useState<unknown>();
  const change = (changes: Partial<Settings>) => {
    setSettings({ ...settings, ...changes });
    setFailure(undefined);
  };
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
    const onChange = (chosen: Value) =>
      change({ set: { ...settings.set, ...changesWith(field.key, chosen) } });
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
        <Select
          label={say("players")}
          value={seats}
          options={Array.from({ length: most - fewest + 1 }, (_, more) => [
            fewest + more,
            String(fewest + more),
          ])}
          onChange={(count) => change({ seats: count })}
        />
        <Switch
          label={say("private")}
          value={settings.private}
          onChange={(isPrivate) => change({ private: isPrivate })}
        />
        {fieldsOf(rules).flatMap((field) => (field.isMain ? draw(field) : []))}
        <details>
          <summary>{say("moreRules")}</summary>
          {fieldsOf(rules).flatMap((field) => (field.isMain ? [] : draw(field)))}
        </details>
      </div>
      {problem !== undefined && (
        <p class="problem" role="alert">
          {explain(problem)}
        </p>
      )}
      <button class="primary">{verb}</button>
    </Form>
  );
}
