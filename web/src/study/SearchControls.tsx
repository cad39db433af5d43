import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { SheetReply, ThinkRequest } from "../protocol/messages";
import { Select, TextField } from "../widgets/fields";
import type { Search } from "./searching";

const PLIES = [1, 2, 3, 4, 6];

interface Props {
  sheet: SheetReply;
  search: Search;
  onStart: (options: Pick<ThinkRequest, "plies" | "opponent">) => void;
}

export function SearchControls({ sheet, search, onStart }: Props) {
  const [plies, setPlies] = useState(0);
  const [opponent, setOpponent] = useState("");
  if (!sheet.moves) return null;
  const isEndgame = sheet.bag === 0 && sheet.players.length === 2;
  const start = () =>
    onStart(isEndgame ? {} : { plies: plies || undefined, opponent: opponent.trim() });
  return (
    <div class="search-controls">
      <button class="primary" onClick={search.isRunning ? search.stop : start}>
        {say(search.isRunning ? "stop" : isEndgame ? "solveEndgame" : "simulate")}
      </button>
      {!isEndgame && (
        <>
          <Select
            label={say("plies")}
            hidesLabel
            value={plies}
            options={[
              [0, say("usualPlies")],
              ...PLIES.map((count) => [count, say("somePlies", { count })] as const),
            ]}
            onChange={setPlies}
          />
          <TextField
            label={say("opponentHolds")}
            value={opponent}
            onChange={setOpponent}
            hidesLabel
          />
        </>
      )}
    </div>
  );
}
