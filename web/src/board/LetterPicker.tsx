import { say } from "../language/words";
import type { TileSet } from "../protocol/documents";
import { lettersOfKey } from "./squares";
import { Tile } from "./Tile";

export function LetterPicker({ set, onPick }: { set: TileSet; onPick: (letter: string) => void }) {
  const letters = set.tiles.map(({ letter }) => letter);
  return (
    <div
      class="letter-picker"
      role="group"
      aria-label={say("chooseLetter")}
      onKeyDown={(event) => {
        const letter = lettersOfKey(set, event.key);
        if (event.ctrlKey || event.metaKey || !letters.includes(letter)) return;
        event.preventDefault();
        onPick(letter);
      }}
    >
      {letters.map((letter) => (
        <button key={letter} class="slot" aria-label={letter} onClick={() => onPick(letter)}>
          <Tile tile={letter} />
        </button>
      ))}
    </div>
  );
}
