import type { ComponentChildren } from "preact";
import { LetterPicker } from "../board/LetterPicker";
import { lettersOfKey, neighbour, stepOfKey } from "../board/squares";
import { nameOf, say } from "../language/words";
import { changed } from "../state/changes";
import type { Player } from "../state/shared-device";
import { confirm } from "../widgets/dialogs";
import { Select } from "../widgets/fields";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { Preview } from "./Preview";
import { Status } from "./Status";
import { TableBoard } from "./TableBoard";

const CLAIMS = ["both", "across", "down", "none"] as const;

interface LetterDraft {
  square: string;
  letter?: string;
  claim?: (typeof CLAIMS)[number];
}

export function LettersPlay({ result, ...player }: Player & { result: ComponentChildren }) {
  const { session, table } = player;
  const { board, tiles: set } = table.rules;
  const moves = session.movesAt(table);
  const kept = table.unsent<LetterDraft>().get() ?? { square: board.start };
  const isFree = (square: string) => !table.snapshot?.tiles?.[square];
  const draft = isFree(kept.square) ? kept : { square: kept.square };
  const { square, letter, claim = "both" } = draft;
  const change = (changes: Partial<LetterDraft>) => {
    if (moves.pending.length > 0) return;
    table.unsent<LetterDraft>().set({ ...draft, ...changes });
    moves.refusal = undefined;
    changed();
  };

  const isDrafting = table.isPlaying && letter !== undefined;
  const move = `${square} ${letter ?? ""} ${claim === "both" ? "" : claim}`.trim();
  const preview = useAnswer([move, table.snapshot?.seq, session.connection.isOnline], () =>
    isDrafting ? session.ask("preview", { table: table.id, move }) : undefined,
  );
  const mayMove = table.mayMove && moves.pending.length === 0;
  const play = () => {
    if (mayMove && isDrafting) moves.add({ move });
  };
  const pass = () => {
    if (mayMove) confirm(say("confirmPass"), say("pass"), () => moves.add({ move: "-" }));
  };
  const type = (key: string) => {
    const letters = set.tiles.map((tile) => tile.letter);
    const typed = lettersOfKey(set, key);
    const joined = letters.find((known) => known === `${letter ?? ""}${typed}`);
    change({ letter: joined ?? letters.find((known) => known.startsWith(typed)) ?? letter });
  };
  useGameKeys(({ key }) => {
    const step = stepOfKey(set, key);
    if (!table.isPlaying) return false;
    if (step) change({ square: neighbour(board, square, step) ?? square });
    else if (key === "Enter") play();
    else if (key === "=") pass();
    else if (key === "Backspace" || key === "Escape") change({ letter: undefined });
    else if (/^\p{L}$/u.test(key)) type(key);
    else return false;
    document.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
    return true;
  });

  return (
    <>
      <TableBoard
        {...player}
        laid={isDrafting ? { [square]: letter } : {}}
        cursor={table.isPlaying ? { square } : undefined}
        onTap={(tapped) => {
          if (table.isPlaying && isFree(tapped)) change({ square: tapped });
        }}
      />
      <div class="controls">
        {result || (
          <Status {...player}>
            {isDrafting && (
              <Preview answer={preview} spells={table.rules.word_check === "speller"} />
            )}
          </Status>
        )}
        {table.isPlaying && (
          <>
            <LetterPicker set={set} onPick={(picked) => change({ letter: picked })} />
            <div class="actions">
              <Select
                label={say("claim")}
                hidesLabel
                value={claim}
                options={CLAIMS.map((each) => [each, nameOf("claim", each)])}
                onChange={(chosen) => change({ claim: chosen })}
              />
              <button disabled={!mayMove} onClick={pass}>
                {say("pass")}
              </button>
              <button class="primary" disabled={!mayMove || !isDrafting} onClick={play}>
                {say("play")}
              </button>
            </div>
          </>
        )}
      </div>
    </>
  );
}
