import { say } from "../language/words";
import type { DetailedWord } from "../protocol/messages";
import { classes } from "../widgets/fields";
import { Credit } from "./Meanings";

// Each word stands between its hooks.
export function WordList({ words, missed = [] }: { words: DetailedWord[]; missed?: string[] }) {
  const hooks = (letters: string[], phrase: "frontHooks" | "backHooks") =>
    letters.length > 0 && (
      <span class="hooks" title={say(phrase)}>
        {letters.join("")}
      </span>
    );
  return (
    <>
      <ul class="list word-list">
        {words.map(({ word, front_hooks, back_hooks, probability_rank, definition }) => (
          <li key={word}>
            <span>
              {hooks(front_hooks, "frontHooks")}{" "}
              <b class={classes(missed.includes(word) && "problem")}>{word}</b>{" "}
              {hooks(back_hooks, "backHooks")}
              <small class="muted">{definition}</small>
            </span>
            <span class="small muted rank" title={say("probability")}>
              #{probability_rank}
            </span>
          </li>
        ))}
      </ul>
      <Credit words={words} />
    </>
  );
}
