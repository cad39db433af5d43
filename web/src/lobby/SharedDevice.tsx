import { useState } from "preact/hooks";
import { explain, nameOf, say } from "../language/words";
import type { Value } from "../settings/fields";
import { FamilySwitch, HandicapFields } from "../settings/HandicapFields";
import { nameFromTyped } from "../state/identity";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { connectCompanion } from "../state/shared-device";
import { chosenRules, openTable } from "../state/starting";
import { closeDialog } from "../widgets/dialogs";
import { Form, Select, Switch, TextField } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";

// In Boggle everyone plays at once, which one device cannot do.
async function turnTakingPresets(session: Session): Promise<string[]> {
  const names = session.welcome?.presets ?? [];
  const presets = await Promise.all(names.map((rules) => session.ask("rules", { rules })));
  return presets.filter(({ rules }) => rules.game !== "boggle").map(({ rules }) => rules.name);
}

export function SharedDevice({ session }: { session: Session }) {
  const [names, setNames] = useState(["", "", ""]);
  const [preset, setPreset] = useState<string>();
  const [hasBot, setHasBot] = useState(false);
  const [aids, setAids] = useState<Record<string, Value>>({});
  const [problem, setProblem] = useState("");
  const usual = useAnswer([], () => session.ask("rules", { rules: chosenRules(session) }));
  const presets = useAnswer([], () => turnTakingPresets(session));
  const usualName = usual.value?.rules.name ?? "";
  const companions = names.map(nameFromTyped).filter(Boolean);

  const chosen = useAnswer([preset], () =>
    session.ask("rules", { rules: preset && preset !== usualName ? preset : chosenRules(session) }),
  );
  const aid = chosen.value && {
    rules: { ...chosen.value.rules, ...aids },
    onChange: (keys: Record<string, Value>) => setAids({ ...aids, ...keys }),
  };

  const start = async (): Promise<void> => {
    const everyone = new Set([session.name, ...companions].map((name) => name.toLowerCase()));
    if (everyone.size <= companions.length) {
      setProblem(say("sameNames"));
      return;
    }
    for (const name of companions) {
      try {
        await connectCompanion(name);
      } catch (error) {
        setProblem(`${name}: ${explain(error)}`);
        return;
      }
    }
    const bots = hasBot ? [preferences.level] : [];
    const settings = {
      rules: preset && preset !== usualName ? preset : chosenRules(session),
      set: { ...aids, rated: false }, // People who can see each other's racks would not be rated fairly.
      seats: 1 + companions.length + bots.length,
      private: true,
    };
    await openTable(session, settings, { companions, bots });
    closeDialog();
  };
  return (
    <Form
      class="stack"
      onSubmit={() => void start().catch((error: unknown) => setProblem(explain(error)))}
    >
      <p>{say("shareDeviceHelp", { name: session.name })}</p>
      {names.map((name, at) => (
        <TextField
          key={at}
          label={say("player", { number: at + 2 })}
          value={name}
          maxLength={20}
          onChange={(text) => setNames(names.map((old, place) => (place === at ? text : old)))}
        />
      ))}
      <div>
        <Select
          label={say("rules")}
          value={preset ?? usualName}
          options={[...new Set([usualName, ...(presets.value ?? [])])].map((name) => [
            name,
            nameOf("preset", name),
          ])}
          onChange={setPreset}
        />
        <Switch label={say("addBot")} value={hasBot} onChange={setHasBot} />
        {aid && <FamilySwitch {...aid} />}
        {aid && <HandicapFields {...aid} names={[session.name, ...companions]} />}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="primary" disabled={companions.length === 0}>
        {say("start")}
      </button>
    </Form>
  );
}
