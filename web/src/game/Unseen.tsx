import { tileName } from "../board/board-words";
import { say } from "../language/words";
import type { TileSet } from "../protocol/documents";

interface Props {
  set: TileSet;
  unseen?: Record<string, number>;
  bag?: number;
}

export function UnseenTiles({ set, unseen = {}, bag = 0 }: Props) {
  const counts = Object.entries(unseen);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const vowels = set.tiles.reduce(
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
