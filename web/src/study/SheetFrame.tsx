import type { ComponentChildren, ComponentProps } from "preact";
import { Board } from "../board/Board";
import { boardWords } from "../board/board-words";
import { marked } from "../board/squares";
import type { Tiles } from "../board/squares";
import { Frame } from "../game/GameFrame";
import type { Panel } from "../game/GameFrame";
import { say } from "../language/words";
import type { SheetReply } from "../protocol/messages";
import type { Session } from "../state/session";
import { classes } from "../widgets/fields";
import { LostContact } from "../widgets/frame";
import { showMeanings } from "../words/Meanings";

interface Props extends Pick<
  ComponentProps<typeof Board>,
  "cursor" | "bubble" | "onTap" | "onPress"
> {
  session: Session;
  title: string;
  sheet: SheetReply;
  laid?: Tiles;
  ghost?: Tiles; // A move that is only shown.
  hidesScores?: boolean;
  panels: (Panel | false)[];
  children: ComponentChildren;
}

function SheetScores({ sheet }: { sheet: SheetReply }) {
  return (
    <ul class={classes("scores", sheet.players.length > 2 && "many")} aria-label={say("scores")}>
      {sheet.players.map((name, seat) => {
        const hasTurn = seat === sheet.seat && !sheet.over;
        return (
          <li key={seat} class={classes("player", hasTurn && "to-move")}>
            <span class="name">
              {hasTurn && <span role="img" class="pointer" aria-label={say("toMove")} />}
              <bdi>{name}</bdi>
            </span>
            <span class="score">{sheet.scores[seat]}</span>
            <span class="note" />
          </li>
        );
      })}
    </ul>
  );
}

// A position of a record, with controls below and panels beside it.
export function SheetFrame({
  session,
  title,
  sheet,
  laid = {},
  ghost = {},
  hidesScores,
  panels,
  children,
  onTap,
  ...rest
}: Props) {
  const { rules, tiles: placed = {}, last_squares = [] } = sheet;
  const tiles = { ...placed, ...ghost, ...laid };
  // Another move may be laid where one is only shown.
  const tap = (square: string) =>
    placed[square] || (ghost[square] && !onTap)
      ? showMeanings(session, rules.board, tiles, square)
      : onTap?.(square);
  return (
    <Frame
      title={title}
      kind={classes("crossword", !hidesScores && "study")}
      slots={rules.rack_size}
      back={{ study: "home" }}
      scores={!hidesScores && <SheetScores sheet={sheet} />}
      panels={panels}
    >
      <div class="surface">
        <Board
          layout={rules.board}
          set={rules.tiles}
          words={boardWords}
          tiles={tiles}
          marks={{
            ...marked(last_squares, "last"),
            ...marked(Object.keys(ghost), "offered"),
            ...marked(Object.keys(laid), "laid"),
          }}
          onTap={tap}
          {...rest}
        >
          <LostContact session={session} />
        </Board>
      </div>
      <div class="controls">{children}</div>
    </Frame>
  );
}
