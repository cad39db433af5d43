import { say } from "../language/words";
import type { BoardWords } from "./Board";
import { BLOCKED, isBlank, letterOf, premiumOf } from "./squares";

export function tileName(tile: string): string {
  return isBlank(tile) ? `${say("blank")} ${letterOf(tile)}`.trim() : tile;
}

function emptySquareName(sign: string): string | undefined {
  const premium = premiumOf(sign);
  if (premium) return say(premium.isWord ? "wordTimes" : "letterTimes", { times: premium.times });
  return sign === BLOCKED ? say("blocked") : undefined;
}

export const boardWords: BoardWords = {
  get board() {
    return say("board");
  },
  premium(sign) {
    const { times = 1, isWord = false } = premiumOf(sign) ?? {};
    return say(isWord ? "wordSign" : "letterSign", { times });
  },
  square(square, sign, tile, mark) {
    const content = tile ? tileName(tile) : emptySquareName(sign);
    return [square, content, mark && say(`mark.${mark}`)].filter(Boolean).join(", ");
  },
};
