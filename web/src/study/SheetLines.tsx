import { useRef } from "preact/hooks";
import { say } from "../language/words";
import type { Analysis } from "../protocol/documents";
import type { SheetLine, SheetReply } from "../protocol/messages";
import { classes } from "../widgets/fields";
import { useScrolling } from "../widgets/hooks";
import { SheetFrame, signed } from "../widgets/SheetFrame";

const SIGNS = { none: "", small: "?!", medium: "?", large: "??" };

export const isDecision = ({ kind }: SheetLine) => ["play", "exchange", "pass"].includes(kind);

export function moveName(move: string): string {
  return move === "-" ? say("pass") : move;
}

function textOf(line: SheetLine): string {
  if (line.kind === "withdrawal") return say("challengedOff");
  if (line.kind === "challenge") return say("challengeBonus");
  return line.kind === "time" ? say("timePenalty") : moveName(line.move);
}

interface Props {
  sheet: SheetReply;
  judged: Analysis["turns"];
  onPick?: (turn: number) => void;
}

export function SheetLines({ sheet, judged, onPick }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useScrolling(sheet.turn, () => {
    const rows = box.current?.querySelectorAll("tbody tr");
    rows?.[Math.min(sheet.turn, rows.length) - 1]?.scrollIntoView({ block: "nearest" });
  });
  if (sheet.lines.length === 0) return <p class="muted">{say("noMoves")}</p>;
  return (
    <SheetFrame box={box}>
      {sheet.lines.map((line, at) => {
        const { grade = "none" } = judged.find((turn) => turn.line === at + 1) ?? {};
        const text = `${textOf(line)}${line.phonies ? "*" : ""}`;
        return (
          <tr
            key={at}
            aria-current={at + 1 === sheet.turn}
            class={classes(at >= sheet.playable && "unplayable")}
          >
            <td class="muted">{sheet.players[line.seat]}</td>
            <td>
              {onPick && isDecision(line) && at <= sheet.playable ? (
                <button class="link" onClick={() => onPick(at + 1)}>
                  {text}
                </button>
              ) : (
                text
              )}{" "}
              {grade !== "none" && (
                <b
                  class={`grade ${grade}`}
                  role="img"
                  aria-label={say(`grade.${grade}`)}
                  title={say(`grade.${grade}`)}
                >
                  {SIGNS[grade]}
                </b>
              )}
              {line.note && (
                <span role="img" aria-label={say("note")} title={line.note}>
                  {" ✎"}
                </span>
              )}
            </td>
            <td>{signed(line.score)}</td>
            <td>
              <b>{line.total}</b>
            </td>
          </tr>
        );
      })}
    </SheetFrame>
  );
}
