import { explain, say } from "../language/words";
import type { PreviewReply } from "../protocol/messages";
import type { Answer } from "../widgets/hooks";

// The words and score of the tiles that are laid, or why they are no move yet.
export function Preview({ answer, spells }: { answer: Answer<PreviewReply>; spells: boolean }) {
  if (answer.error) return <span class="muted">{explain(answer.error)}</span>;
  if (!answer.value) return <>…</>;
  const { words, word_scores, score, unknown_words = [] } = answer.value;
  return (
    <>
      <b>{say("points", { count: score })}</b>
      {words.map((word, at) => (
        <span key={at}>
          {" · "}
          {spells && unknown_words.includes(word) ? (
            <span class="problem">{say("notAWord", { word })}</span>
          ) : (
            `${word} ${word_scores[at] ?? 0}`
          )}
        </span>
      ))}
    </>
  );
}
