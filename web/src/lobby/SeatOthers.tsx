import { useState } from "preact/hooks";
import { say } from "../language/words";
import { SettingsForm } from "../settings/SettingsForm";
import { go } from "../state/links";
import type { Session } from "../state/session";
import { chosenRules } from "../state/starting";
import { closeDialog } from "../widgets/dialogs";
import { Switch } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";

// An organiser opens a table for other people, and watches.
export function SeatOthers({ session }: { session: Session }) {
  const [players, setPlayers] = useState<string[]>([]);
  const { value } = useAnswer([], () => session.ask("users", {}));
  const free = value?.users.filter(
    ({ name, status }) => name !== session.name && !["closed", "playing"].includes(status ?? ""),
  );
  return (
    <>
      <p class="muted">{say("seatOthersHelp")}</p>
      <div class="people">
        {free?.map(({ name }) => (
          <Switch
            key={name}
            label={players.includes(name) ? `${players.indexOf(name) + 1}. ${name}` : name}
            value={players.includes(name)}
            onChange={(isOn) =>
              setPlayers(isOn ? [...players, name] : players.filter((other) => other !== name))
            }
          />
        ))}
      </div>
      <SettingsForm
        session={session}
        initial={{ rules: chosenRules(session), seats: 2, private: false }}
        names={players}
        hasFixedSeats
        verb={say("openTable")}
        onSubmit={async (settings) => {
          const { table } = await session.ask("arrange", { ...settings, players });
          closeDialog();
          go({ table, watch: true });
        }}
      />
    </>
  );
}
