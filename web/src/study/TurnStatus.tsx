import { explain, listOf, say } from "../language/words";
import { Refusal } from "../protocol/connection";
import type { Analysis } from "../protocol/documents";
import type { SheetReply } from "../protocol/messages";
import { verdictOn } from "./Chances";
import { moveName } from "./SheetLines";
import { SheetPreview } from "./SheetPreview";

// What is laid out, or else what was played and how good that was.
export function TurnStatus({ sheet, judged }: { sheet: SheetReply; judged: Analysis["turns"] }) {
  if (sheet.preview ?? sheet.refusal) return <SheetPreview sheet={sheet} />;
  if (sheet.problem && sheet.turn > sheet.playable)
    return <span class="problem">{explain(new Refusal(sheet.problem))}</span>;
  if (sheet.over) return <>{say("gameOver")}</>;
  const line = sheet.lines[sheet.turn - 1];
  if (!line) return <span class="muted">{say("entryHelp")}</span>;
  const turn = judged.find((each) => each.line === sheet.turn);
  return (
    <>
      <b>
        {moveName(line.move)} +{line.score}
      </b>{" "}
      {line.true_score !== undefined && (
        <span class="problem">{say("miscounted", { count: line.true_score })} </span>
      )}
      {line.phonies && (
        <span class="problem">{say("phony", { words: listOf(line.phonies) })} </span>
      )}
      {turn && verdictOn(turn)}
    </>
  );
}
