import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Panel } from "../game/GameFrame";
import { explain, nameOf, say } from "../language/words";
import type { MovePreview, PuzzleReply, SheetReply } from "../protocol/messages";
import type { Session } from "../state/session";
import { draftingOn } from "../study/drafting";
import { openBoard } from "../study/opening";
import { SheetFrame } from "../study/SheetFrame";
import { SheetPreview } from "../study/SheetPreview";
import { Page } from "../widgets/frame";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";

interface Props {
  session: Session;
  title: string;
  puzzle: PuzzleReply;
  outcome?: "solved" | "failed";
  prompt: string;
  panels: Panel[];
  onTry: (move: MovePreview) => void;
  onGiveUp: () => void;
  children?: ComponentChildren; // What to do next.
}

export function PuzzleBoard({
  session,
  title,
  puzzle,
  outcome,
  prompt,
  panels,
  onTry,
  onGiveUp,
  children,
}: Props) {
  const { cgp, answer, themes } = puzzle;
  const shown = useRef<{ cgp: string; sheet: SheetReply } | undefined>(undefined);
  const { laid } = draftingOn("puzzle", cgp, undefined);
  const isLaid = !outcome && Object.keys(laid).length > 0;
  const { value, error, isStale } = useAnswer(
    [cgp, isLaid && laid, session.connection.isOnline],
    async () => ({
      cgp,
      sheet: await session.records.ask(cgp, "study", {
        count: 0,
        tiles: isLaid ? laid : undefined,
      }),
    }),
  );
  shown.current = value ?? shown.current;
  const sheet = shown.current?.cgp === cgp ? shown.current.sheet : undefined;
  const desk = draftingOn("puzzle", cgp, sheet);
  const move = isLaid && !isStale ? sheet?.preview : undefined;
  const submit = () => {
    if (!move) return;
    desk.clear();
    onTry(move);
  };
  useGameKeys((event) => {
    if (outcome) return false;
    if (event.key === "Enter") submit();
    return event.key === "Enter" || (desk.laying?.press(event) ?? false);
  });
  if (!sheet) {
    return (
      <Page session={session} title={title} back={{ study: "home" }}>
        <p role="status">{error ? explain(error) : say("connecting")}</p>
      </Page>
    );
  }
  return (
    <SheetFrame
      session={session}
      title={title}
      sheet={sheet}
      hidesScores
      panels={panels}
      {...(outcome ? { ghost: answer?.tiles } : { laid: desk.laid, ...desk.board })}
    >
      <p class="status" role="status">
        <span>
          {outcome && answer ? (
            <>
              <b>{say(outcome === "solved" ? "right" : "answerIs")}</b> {answer.move} +
              {answer.score}
              <small class="last-deed muted">
                {themes.map((theme) => nameOf("theme", theme)).join(" · ")}
              </small>
            </>
          ) : isLaid ? (
            <SheetPreview sheet={sheet} />
          ) : (
            prompt
          )}
        </span>
      </p>
      {desk.rack}
      {outcome ? (
        <div class="actions">
          <button onClick={() => attempt(openBoard(session, cgp))}>{say("studyIt")}</button>
          {children}
        </div>
      ) : (
        <div class="actions">
          <IconButton icon="recall" label={say("recall")} onClick={desk.clear} />
          <button
            onClick={() => {
              desk.clear();
              onGiveUp();
            }}
          >
            {say("giveUp")}
          </button>
          <button class="primary" disabled={!move} onClick={submit}>
            {say("check")}
          </button>
        </div>
      )}
    </SheetFrame>
  );
}
