// The boards that a person has worked on. Every change is kept in the browser at once.

import type { Analysis } from "../protocol/documents";
import { randomText } from "../protocol/connection";
import type { SheetReply } from "../protocol/messages";
import { changed } from "../state/changes";
import { Stored } from "../state/storage";

const MOST_UNDONE = 20;

// The game itself, or a variation of it.
export interface Line {
  gcg: string;
  branch?: { turn: number; move: string };
  analysis?: { of: string[]; result: Analysis };
}

export interface Notebook {
  id: string;
  title: string;
  touched: number;
  game?: number; // The hall's, whose rules and words apply.
  origin?: string; // What it was opened from, so that the same is not opened twice.
  lines: Line[];
  current: number;
  turn: number;
  tries: Record<string, string[]>; // By position.
  earlier: { current: number; gcg: string }[];
  wantsAnalysis?: boolean;
}

const index = new Stored<string[]>("boards");
const stored = (id: string) => new Stored<Notebook>(`board ${id}`);

export const notebookOf = (id: string) => stored(id).get();

export function notebooks(): Notebook[] {
  return (index.get() ?? [])
    .flatMap((id) => notebookOf(id) ?? [])
    .sort((a, b) => b.touched - a.touched);
}

export function revise(id: string, change: (book: Notebook) => void): void {
  const book = notebookOf(id);
  if (!book) return;
  change(book);
  stored(id).set({ ...book, touched: Date.now() });
  changed();
}

export function discard(id: string): void {
  stored(id).set(undefined);
  index.set(index.get()?.filter((other) => other !== id));
  changed();
}

export const titleOf = ({ players }: SheetReply) => players.join(" – ");

// A record that has been opened before comes back as it was left.
export function keepSheet(sheet: SheetReply, game?: number): Notebook {
  const origin = sheet.lines.length > 0 ? sheet.gcg : undefined;
  const known = notebooks().find((book) =>
    origin ? book.origin === origin && book.game === game : book.lines[0]?.gcg === sheet.gcg,
  );
  if (known) return known;
  // A hall's game may also have ended by resignation.
  const isFinished = sheet.over || (game !== undefined && sheet.lines.length > 0);
  const book: Notebook = {
    id: randomText().slice(0, 8),
    title: titleOf(sheet),
    touched: Date.now(),
    game,
    origin,
    lines: [{ gcg: sheet.gcg }],
    current: 0,
    turn: isFinished ? 1 : sheet.turn,
    tries: {},
    earlier: [],
    wantsAnalysis: isFinished,
  };
  stored(book.id).set(book);
  index.set([...(index.get() ?? []), book.id]);
  return book;
}

export function takeEdit(book: Notebook, sheet: SheetReply): void {
  const line = book.lines[book.current];
  if (line && line.gcg !== sheet.gcg) {
    book.earlier = [
      ...book.earlier.slice(1 - MOST_UNDONE),
      { current: book.current, gcg: line.gcg },
    ];
    line.gcg = sheet.gcg;
  }
  book.turn = sheet.turn;
  book.title = titleOf(sheet);
}

export function takeBranch(book: Notebook, sheet: SheetReply, turn: number): void {
  const known = book.lines.findIndex(({ gcg }) => gcg === sheet.gcg);
  const branch = { turn, move: sheet.lines[turn - 1]?.move ?? "" };
  const { analysis } = book.lines[book.current] ?? {};
  book.current = known >= 0 ? known : book.lines.push({ gcg: sheet.gcg, branch, analysis }) - 1;
  book.turn = sheet.turn;
}

export function dropVariation(book: Notebook): void {
  const [dropped] = book.lines.splice(book.current, 1);
  book.earlier = book.earlier.filter(({ current }) => current < book.current);
  book.turn = dropped?.branch?.turn ?? book.turn;
  book.current = 0;
}

export function undo(book: Notebook): void {
  const last = book.earlier.pop();
  const line = last && book.lines[last.current];
  if (!line) return;
  line.gcg = last.gcg;
  book.current = last.current;
}

// What an analysis depends on, line by line.
export const gistOf = ({ lines }: SheetReply) =>
  lines.map(({ rack, move, total }) => `${rack} ${move} ${total}`);

// The turns up to the first that has changed since.
export function standingTurns(line: Line | undefined, sheet: SheetReply): Analysis["turns"] {
  const now = gistOf(sheet);
  const { of = [], result } = line?.analysis ?? {};
  const changedAt = of.findIndex((gist, at) => gist !== now[at]);
  return result?.turns.filter((turn) => changedAt < 0 || turn.line <= changedAt) ?? [];
}
