// Any tiles on any squares, as the start of a record.

import { Board } from "../board/Board";
import type { Cursor } from "../board/Board";
import { boardWords } from "../board/board-words";
import { LetterPicker } from "../board/LetterPicker";
import {
  BLANK,
  BLOCKED,
  isBlank,
  letterOf,
  lettersOfKey,
  neighbour,
  signAt,
  squareName,
  stepOfKey,
} from "../board/squares";
import type { Tiles } from "../board/squares";
import { Frame } from "../game/GameFrame";
import { explain, say } from "../language/words";
import type { SheetReply } from "../protocol/messages";
import { changed } from "../state/changes";
import type { Session } from "../state/session";
import { Stored } from "../state/storage";
import { Form, TextField } from "../widgets/fields";
import { Page } from "../widgets/frame";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import type { Notebook } from "./notebook";
import { openBoard } from "./opening";

interface Position {
  from: string;
  tiles: Tiles;
  cursor: Cursor;
  rack: string;
  opponent: string;
  scores: string;
}

const stored = new Stored<Position>("setup");

function positionOf({
  cgp = "",
  tiles = {},
  rack = "",
  shown,
  scores,
  seat,
  rules,
}: SheetReply): Position {
  const lead = `${scores[seat] ?? 0}-${scores[1 - seat] ?? 0}`;
  return {
    from: cgp,
    tiles,
    cursor: { square: rules.board.start, isDown: false },
    rack,
    opponent: shown,
    scores: lead,
  };
}

function asCgp({ from, tiles, rack, opponent, scores }: Position, { rules }: SheetReply): string {
  const rows = rules.board.rows.map((signs, row) =>
    Array.from(signs, (_, column) => tiles[squareName(row, column)])
      .map((tile) => (tile ? `[${tile}]` : "."))
      .join("")
      .replace(/\.+/g, (gap) => String(gap.length)),
  );
  const [, own = 0, other = 0] = /(-?\d+)\D+?(-?\d+)/.exec(scores) ?? [];
  const operations = from
    .split(" ")
    .slice(4)
    .join(" ")
    .replace(/lm \S+/, "");
  const racks = `${rack}/${opponent}`.replace(/\s/g, "");
  return `${rows.join("/")} ${racks} ${own}/${other} 0 ${operations}`;
}

function Editor({ session, sheet }: { session: Session; sheet: SheetReply }) {
  const { board, tiles: set, rack_size } = sheet.rules;
  const kept = stored.get();
  const position = kept && kept.from === (sheet.cgp ?? "") ? kept : positionOf(sheet);
  const { tiles, cursor } = position;
  const change = (changes: Partial<Position>) => {
    stored.set({ ...position, ...changes });
    changed();
  };
  const moved = (steps: number) => ({
    ...cursor,
    square:
      neighbour(board, cursor.square, cursor.isDown ? [steps, 0] : [0, steps]) ?? cursor.square,
  });
  const lay = (tile: string) => {
    if (signAt(board, cursor.square) !== BLOCKED)
      change({ tiles: { ...tiles, [cursor.square]: tile }, cursor: moved(1) });
  };
  // The tile under the cursor, or else the one just laid.
  const nearest = tiles[cursor.square] ? cursor : moved(-1);
  const erase = () =>
    change({
      tiles: Object.fromEntries(
        Object.entries(tiles).filter(([square]) => square !== nearest.square),
      ),
      cursor: nearest,
    });
  const turnOver = () => {
    const tile = tiles[nearest.square];
    if (tile)
      change({
        tiles: { ...tiles, [nearest.square]: isBlank(tile) ? letterOf(tile) : BLANK + tile },
      });
  };
  const point = (square: string) =>
    change({
      cursor: { square, isDown: square === cursor.square ? !cursor.isDown : cursor.isDown },
    });
  useGameKeys(({ key, shiftKey }) => {
    const step = stepOfKey(set, key);
    const letter = lettersOfKey(set, key);
    if (step)
      change({
        cursor: { ...cursor, square: neighbour(board, cursor.square, step) ?? cursor.square },
      });
    else if (key === " ") point(cursor.square);
    else if (key === "Backspace" || key === "Delete") erase();
    else if (set.tiles.some((tile) => tile.letter === letter))
      lay(shiftKey ? BLANK + letter : letter);
    else return false;
    return true;
  });
  return (
    <Frame
      title={say("setUp")}
      kind="crossword"
      slots={rack_size}
      back={{ study: "home" }}
      panels={[]}
    >
      <div class="surface">
        <Board
          layout={board}
          set={set}
          words={boardWords}
          tiles={tiles}
          cursor={cursor}
          onTap={point}
        />
      </div>
      <div class="controls">
        <LetterPicker set={set} onPick={lay} />
        <Form
          class="stack setup"
          onSubmit={() => attempt(openBoard(session, asCgp(position, sheet)))}
        >
          <div class="actions">
            <TextField
              label={say("rack")}
              value={position.rack}
              onChange={(rack) => change({ rack })}
              hidesLabel
            />
            <TextField
              label={say("opponentHolds")}
              value={position.opponent}
              onChange={(opponent) => change({ opponent })}
              hidesLabel
            />
            <TextField
              label={say("scores")}
              value={position.scores}
              onChange={(scores) => change({ scores })}
              hidesLabel
            />
          </div>
          <div class="actions">
            <IconButton icon="erase" label={say("key.takeBack")} onClick={erase} />
            <button type="button" onClick={turnOver}>
              {say("makeBlank")}
            </button>
            <button class="primary">{say("studyIt")}</button>
          </div>
        </Form>
      </div>
    </Frame>
  );
}

export function Setup({ session, book }: { session: Session; book?: Notebook }) {
  const gcg = book?.lines[book.current]?.gcg;
  const { value, error } = useAnswer([gcg, session.connection.isOnline], () =>
    session.records.ask(gcg, "study", {
      count: 0,
      ...(book ? { game: book.game, turn: book.turn } : { source: "new" }),
    }),
  );
  if (value) return <Editor session={session} sheet={value} />;
  return (
    <Page session={session} title={say("setUp")} back={{ study: "home" }}>
      <p role="status">{error ? explain(error) : say("connecting")}</p>
    </Page>
  );
}
