import type { ComponentProps } from "preact";
import { Board } from "../board/Board";
import { boardWords } from "../board/board-words";
import { marked } from "../board/squares";
import type { Tiles } from "../board/squares";
import type { Player } from "../state/shared-device";
import { LostContact } from "../widgets/frame";
import { mentionMeanings, showMeanings } from "../words/Meanings";

type Props = Player & { laid?: Tiles } & Pick<
    ComponentProps<typeof Board>,
    "cursor" | "bubble" | "onTap" | "onPress"
  >;

// The board of a table, with the viewer's own tiles on top.
export function TableBoard({ session, table, laid = {}, onTap, ...rest }: Props) {
  const { tiles, offered_tiles = {}, last_squares = [] } = table.snapshot ?? {};
  const { board, game, tiles: set } = table.rules;
  const isPending = session.movesAt(table).pending.length > 0;
  const tap = (square: string) => {
    if (!tiles?.[square]) return onTap?.(square);
    (table.isPlaying ? mentionMeanings : showMeanings)(session, board, tiles, square);
  };
  return (
    <div class="surface">
      <Board
        layout={board}
        set={game === "crossword" ? set : undefined}
        words={boardWords}
        tiles={{ ...tiles, ...laid, ...offered_tiles }}
        marks={{
          ...marked(last_squares, "last"),
          ...marked(Object.keys(laid), isPending ? "pending" : "laid"),
          ...marked(Object.keys(offered_tiles), "offered"),
        }}
        onTap={tap}
        {...rest}
      >
        {!(table.isClosed && session.hasHostGone) && <LostContact session={session} />}
      </Board>
    </div>
  );
}
