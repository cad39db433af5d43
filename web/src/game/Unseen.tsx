import { tileName } from "../board/board-words";
import { say } from "../language/words";
import type { Table } from "../state/table";

export function Unseen({ table }: { table: Table }) {
  const { unseen = {}, bag = 0 } = table.snapshot ?? {};
  const counts = Object.entries(unseen);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const vowels = table.rules.tiles.tiles.reduce(
    (sum, { letter, vowel }) => sum + (vowel ? (unseen[letter] ?? 0) : 0),
    0,
  );
  return (
    <>
      <p class="muted">{say("unseenCounts", { total, bag, vowels })}</p>
      <ul class="tile-counts">
        {counts.map(([tile, count]) => (
          <li key={tile} aria-label={`${tileName(tile)} ${count}`}>
            <b>{tile}</b>
            {count}
          </li>
        ))}
      </ul>
    </>
  );
}
