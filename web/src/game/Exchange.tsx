import { useState } from "preact/hooks";
import { recall } from "../board/draft";
import { Rack } from "../board/Rack";
import { BLANK, lettersOfKey } from "../board/squares";
import { say } from "../language/words";
import type { Player } from "../state/shared-device";
import { closeDialog } from "../widgets/dialogs";
import { draftAt, keepDraft } from "./laying";

export function Exchange(player: Player) {
  const { session, table } = player;
  const [chosen, setChosen] = useState<number[]>([]);
  const draft = recall(draftAt(table));
  const set = table.rules.tiles;
  const toggle = (slot: number) =>
    setChosen(chosen.includes(slot) ? chosen.filter((other) => other !== slot) : [...chosen, slot]);
  const send = () => {
    const faces = chosen.flatMap((slot) => draft.rack[slot]?.face ?? []);
    // Brackets keep C and H from reading as CH.
    const tiles = faces.map((face) => (face === BLANK ? face : `[${face}]`));
    closeDialog();
    keepDraft(player, draft);
    session.movesAt(table).add({ move: `-${tiles.join("")}` });
  };
  const chooseByKey = (event: KeyboardEvent) => {
    const typed = lettersOfKey(set, event.key);
    const slot = draft.rack.findIndex(({ face }, at) => face === typed && !chosen.includes(at));
    if (slot >= 0) toggle(slot);
  };
  return (
    <div class="stack" onKeyDown={chooseByKey}>
      <p class="muted">{say("exchangeHelp", { count: table.snapshot?.bag ?? 0 })}</p>
      <Rack set={set} tiles={draft.rack} selected={chosen} onTap={toggle} />
      <div class="buttons">
        <button onClick={() => setChosen([...draft.rack.keys()])}>{say("all")}</button>
        <button class="primary" disabled={chosen.length === 0} onClick={send}>
          {say("exchangeTiles", { count: chosen.length })}
        </button>
      </div>
    </div>
  );
}
