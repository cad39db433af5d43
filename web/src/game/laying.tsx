// What taps, drags and keys do to a crossword player's draft.

import type { Cursor } from "../board/Board";
import * as drafts from "../board/draft";
import type { Draft, Surface } from "../board/draft";
import type { Drop } from "../board/drag";
import { LetterPicker } from "../board/LetterPicker";
import { BLANK, lettersOfKey, neighbour, stepOfKey } from "../board/squares";
import { typeKey } from "../board/typing";
import { say } from "../language/words";
import type { Rules } from "../protocol/documents";
import { changed } from "../state/changes";
import type { Player } from "../state/shared-device";
import type { Table } from "../state/table";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { toast } from "../widgets/messages";
import { offerAt } from "./narration";

export function isOwnPlayOffered(table: Table): boolean {
  const offer = offerAt({ seq: table.events.length }, table.events);
  return table.snapshot?.offered !== undefined && offer?.player === table.viewer;
}

// Another's play that is in question counts as made, since one's own move lets it stand.
function surfaceOf(table: Table): Surface {
  const { tiles, offered_tiles } = table.snapshot ?? {};
  const offered = isOwnPlayOffered(table) ? {} : offered_tiles;
  return { layout: table.rules.board, tiles: { ...tiles, ...offered } };
}

// A play that is struck out goes back to the rack, even if the page was away at the time.
interface KeptDraft extends Draft {
  withdrawals?: number;
}

function withdrawalsAt({ events, viewer }: Table): number {
  return events.filter((event) => event.event === "withdrawn" && event.player === viewer).length;
}

export function draftAt(table: Table): Draft {
  const { withdrawals = 0, ...draft }: KeptDraft =
    table.unsent<KeptDraft>().get() ?? drafts.EMPTY_DRAFT;
  const isStruckOut = withdrawals < withdrawalsAt(table);
  const kept = isStruckOut ? { ...drafts.recall(draft), cursor: undefined } : draft;
  return drafts.fitted(kept, table.snapshot?.rack_tiles ?? [], surfaceOf(table));
}

export function keepDraft({ session, table }: Player, draft: Draft): void {
  table.unsent<KeptDraft>().set({ ...draft, withdrawals: withdrawalsAt(table) });
  session.movesAt(table).refusal = undefined;
  changed();
}

// Where a draft is kept, and what it lies on.
export interface Desk {
  rules: Rules;
  draft(): Draft;
  surface(): Surface;
  keep(draft: Draft): void;
  isLocked?(): boolean;
}

export function deskOf(player: Player): Desk {
  const { session, table } = player;
  return {
    rules: table.rules,
    draft: () => draftAt(table),
    surface: () => surfaceOf(table),
    keep: (draft) => keepDraft(player, draft),
    // Tiles that have been sent stay where they are.
    isLocked: () => session.movesAt(table).pending.length > 0 || isOwnPlayOffered(table),
  };
}

export class Laying {
  constructor(private readonly desk: Desk) {}

  change(to: (draft: Draft, surface: Surface) => Draft): void {
    const draft = this.desk.draft();
    const next = to(draft, this.desk.surface());
    const tilesOf = (of: Draft) => JSON.stringify(Object.entries(drafts.laidTiles(of)).sort());
    if (!this.desk.isLocked?.() || tilesOf(next) === tilesOf(draft)) this.desk.keep(next);
  }

  tapSquare(square: string): void {
    const draft = this.desk.draft();
    const { selected, cursor } = draft;
    const laidHere = drafts.slotAt(draft, square);
    if (!drafts.isOpen(this.desk.surface(), square)) return;
    if (selected !== undefined) return this.drop(selected, { square });
    if (laidHere >= 0) return this.takeBack(laidHere);
    // Across, then down, then away.
    const wasDown = cursor?.square === square ? cursor.isDown : undefined;
    const isDown = wasDown === undefined ? false : wasDown ? undefined : true;
    this.pointAt(isDown === undefined ? undefined : { square, isDown });
  }

  tapSlot(slot: number): void {
    const draft = this.desk.draft();
    const { selected, cursor } = draft;
    if (selected !== undefined) return this.change(() => drafts.swapped(draft, selected, slot));
    if (draft.rack[slot]?.square) return this.takeBack(slot);
    if (!cursor) return this.change(() => ({ ...draft, selected: slot }));
    this.withLetter(slot, (letter) =>
      this.change((now, surface) => drafts.layAtCursor(now, surface, slot, letter)),
    );
  }

  drop(slot: number, { square, slot: over }: Drop): void {
    if (!square) {
      this.change((draft) => drafts.swapped(drafts.recall(draft, [slot]), slot, over ?? slot));
    } else if (drafts.isOpen(this.desk.surface(), square)) {
      this.withLetter(slot, (letter) =>
        this.change((draft) => drafts.lay(draft, slot, square, letter)),
      );
    }
  }

  // False if the key means nothing here.
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const { board, tiles: set } = this.desk.rules;
    const draft = this.desk.draft();
    const cursor = draft.cursor ?? { square: board.start, isDown: false };
    const step = stepOfKey(set, key);
    if (step) {
      this.pointAt({ ...cursor, square: neighbour(board, cursor.square, step) ?? cursor.square });
    } else if (key === " ") {
      if (draft.selected !== undefined) this.tapSquare(cursor.square);
      else this.pointAt({ ...cursor, isDown: !cursor.isDown });
    } else if (key === "Backspace") {
      this.change(drafts.takeBackLast);
    } else if (key === "Escape") {
      this.change((now) => ({ ...drafts.recall(now), cursor: undefined }));
    } else if (key === "+") {
      this.change(drafts.shuffled);
    } else if (/^\p{L}$/u.test(key)) {
      const letters = set.tiles.map(({ letter }) => letter);
      const typed = lettersOfKey(set, key);
      const next = typeKey({ ...draft, cursor }, this.desk.surface(), letters, typed, shiftKey);
      if (next) this.change(() => next);
      else toast(say("noSuchTile", { letter: typed }));
    } else {
      return false;
    }
    return true;
  }

  // An arrow steps back with the last tile, so that the next leaves no gap.
  private takeBack(slot: number): void {
    this.change((draft) =>
      draft.cursor && draft.laidOrder.at(-1) === slot
        ? drafts.takeBackLast(draft)
        : drafts.recall(draft, [slot]),
    );
  }

  private pointAt(cursor: Cursor | undefined): void {
    this.change((draft) => ({ ...draft, cursor, typed: undefined }));
  }

  // A blank that is on the rack must first be given one.
  private withLetter(slot: number, then: (letter?: string) => void): void {
    const { face, letter } = this.desk.draft().rack[slot] ?? {};
    if (face !== BLANK || letter) return then(letter);
    const pick = (chosen: string) => {
      closeDialog();
      then(chosen);
    };
    showDialog(say("chooseLetter"), () => (
      <LetterPicker set={this.desk.rules.tiles} onPick={pick} />
    ));
  }
}
