import { useState } from "preact/hooks";
import { nameOf, say } from "../language/words";
import { Form, NumberField, Select, Switch, TextField } from "../widgets/fields";
import { attempt } from "../widgets/messages";
import { direct } from "./directing";
import type { Desk } from "./directing";
import { METHODS } from "./DirectRound";

const TEXTS = ["title", "date", "spread_cap"];
const SWITCHES = ["handicaps", "online"];

export function DirectSettings({ session, event }: Desk) {
  const [changes, setChanges] = useState<Record<string, string>>({});
  const settings = { ...event.settings, ...changes };
  const choices: Record<string, (readonly [string, string])[] | undefined> = {
    pairing: [...METHODS, "random,king-of-the-hill", "random,swiss", settings.pairing ?? ""]
      .filter((list, at, all) => all.indexOf(list) === at)
      .map((list) => [
        list,
        list
          .split(",")
          .map((name) => nameOf("club.method", name))
          .join(" → "),
      ]),
    ratings: ["glicko", "naspa", "naspa-club"].map((name) => [name, nameOf("club.formula", name)]),
    bye_bot: [
      ["", say("no")],
      ...(session.welcome?.levels ?? []).map((name) => [name, nameOf("level", name)] as const),
    ],
  };
  const draw = ([key, value]: [string, string]) => {
    const field = {
      label: nameOf("club.setting", key),
      onChange: (chosen: string | boolean) => setChanges({ ...changes, [key]: String(chosen) }),
    };
    const options = choices[key];
    if (options) return <Select key={key} {...field} value={value} options={options} />;
    if (SWITCHES.includes(key)) return <Switch key={key} {...field} value={value === "true"} />;
    if (TEXTS.includes(key)) return <TextField key={key} {...field} value={value} />;
    return <NumberField key={key} {...field} value={value} isRequired />;
  };
  const save = async () => {
    await direct(session, {
      action: "set",
      settings: Object.entries(changes).map((change) => change.join("=")),
    });
    setChanges({});
  };
  return (
    <Form class="stack" onSubmit={() => attempt(save())}>
      <div class="event-settings">{Object.entries(settings).map(draw)}</div>
      <button class="primary" disabled={Object.keys(changes).length === 0}>
        {say("save")}
      </button>
    </Form>
  );
}
