// Laying tiles on a sheet's position, whose rack is known.

import * as drafts from "../board/draft";
import type { Draft } from "../board/draft";
import { followDrag } from "../board/drag";
import { Rack } from "../board/Rack";
import { Laying } from "../game/laying";
import type { SheetReply } from "../protocol/messages";
import { changed } from "../state/changes";
import { Stored } from "../state/storage";

// One for each screen. It holds for as long as `position` stays the same.
export function draftingOn(screen: string, position: string, sheet: SheetReply | undefined) {
  const stored = new Stored<{ position: string; draft: Draft }>(`draft ${screen}`);
  const read = () => {
    const kept = stored.get();
    return kept?.position === position ? kept.draft : drafts.EMPTY_DRAFT;
  };
  const keep = (draft: Draft) => {
    stored.set({ position, draft });
    changed();
  };
  const clear = () => keep({ ...drafts.recall(read()), cursor: undefined });
  if (!sheet) return { laid: drafts.laidTiles(read()), clear };

  const surface = { layout: sheet.rules.board, tiles: sheet.tiles ?? {} };
  const faces = sheet.rack_tiles ?? [];
  const draft = () => drafts.fitted(read(), faces, surface);
  const laying = new Laying({ rules: sheet.rules, draft, surface: () => surface, keep });
  const drag = (slot: number, event: PointerEvent) => {
    if (slot >= 0) followDrag(event, (drop) => laying.drop(slot, drop));
  };
  const now = draft();
  const isActive = sheet.whole_rack && !sheet.over;
  return {
    laid: drafts.laidTiles(now),
    clear,
    laying: isActive ? laying : undefined,
    board: isActive
      ? {
          cursor: now.cursor,
          onTap: (square: string) => laying.tapSquare(square),
          onPress: (square: string, event: PointerEvent) => drag(drafts.slotAt(now, square), event),
        }
      : {},
    rack: (
      <Rack
        set={sheet.rules.tiles}
        tiles={now.rack}
        selected={now.selected === undefined ? [] : [now.selected]}
        onTap={isActive ? (slot) => laying.tapSlot(slot) : undefined}
        onPress={isActive ? drag : undefined}
      />
    ),
  };
}
