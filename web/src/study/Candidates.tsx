import { explain, say } from "../language/words";
import { Refusal } from "../protocol/connection";
import type { HintedMove, SheetReply, ThoughtNotice, WeighedMove } from "../protocol/messages";
import { classes } from "../widgets/fields";
import { percent } from "./Chances";
import { moveName } from "./SheetLines";

interface Props {
  sheet: SheetReply;
  thought?: ThoughtNotice;
  onPick?: (move: HintedMove) => void;
}

const signed = (points: number, digits: number) =>
  `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(digits)}`;

const isWeighed = (move: HintedMove): move is WeighedMove => "win" in move;

function Figures({ move, isEndgame }: { move: HintedMove; isEndgame: boolean }) {
  if (!isWeighed(move)) return <td>{move.equity.toFixed(1)}</td>;
  const rough = move.rough || (isEndgame && move.error > 0) ? "~" : "";
  return (
    <>
      <td>
        {rough}
        {percent(move.win)}
        {!isEndgame && <small class="muted">±{(100 * move.error).toFixed(1)}</small>}
      </td>
      <td>{signed(move.gain, isEndgame ? 0 : 1)}</td>
      {!isEndgame && (
        <td>
          {move.replies[0]?.score.toFixed(0)}
          <small class="muted">
            {move.replies[0] && `${(100 * move.replies[0].bingo_rate).toFixed(0)}%`}
          </small>
        </td>
      )}
    </>
  );
}

// By score and leave, until a search has more to say.
export function Candidates({ sheet, thought, onPick }: Props) {
  const moves: HintedMove[] | undefined = thought?.moves ?? sheet.moves;
  const isEndgame = thought?.method === "endgame";
  const searched = isEndgame ? (["win", "gain"] as const) : (["win", "gain", "reply"] as const);
  const headings = [
    "move",
    "keeps",
    "score",
    ...(thought?.moves ? searched : (["equity"] as const)),
  ] as const;
  if (!moves) {
    const reason = sheet.over ? "gameOver" : sheet.rack ? "noMovesShown" : "needsRack";
    return <p class="muted">{say(reason)}</p>;
  }
  const trials = Math.max(0, ...(thought?.moves?.map((move) => move.trials) ?? []));
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={say("bestMoves")}>
      {thought?.error && <p class="problem">{explain(new Refusal(thought.error))}</p>}
      {!sheet.whole_rack && <p class="small problem">{say("partialRack")}</p>}
      {thought?.line && (
        <p class="small">
          {say("bestLine")}{" "}
          {thought.line.map(({ move, score }) => `${moveName(move)} ${score}`).join(" · ")}
        </p>
      )}
      {thought?.method === "simulation" && (
        <p class="small muted trials">{say("trials", { count: trials })}</p>
      )}
      <table class="figures moves candidates">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{say(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <tr key={move.move} class={classes(move.move === sheet.played?.move && "played")}>
              <td>
                {onPick ? (
                  <button class="link" onClick={() => onPick(move)}>
                    {moveName(move.move)}
                  </button>
                ) : (
                  moveName(move.move)
                )}
                {sheet.moves?.some((listed) => listed.move === move.move && listed.phony) && "*"}
                {move.move === sheet.played?.move && <small>{say("played")}</small>}
              </td>
              <td>{move.leave}</td>
              <td>{move.score}</td>
              <Figures move={move} isEndgame={isEndgame} />
            </tr>
          ))}
        </tbody>
      </table>
      {thought?.moves && !isEndgame && (
        <p class="small muted">
          {say("reply")}: {say("replyHelp")}
        </p>
      )}
    </div>
  );
}
