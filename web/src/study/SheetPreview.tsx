import { Preview } from "../game/Preview";
import { Refusal } from "../protocol/connection";
import type { SheetReply } from "../protocol/messages";

export function SheetPreview({ sheet }: { sheet: SheetReply }) {
  const { preview, refusal, unknown_words } = sheet;
  const value = preview && { ...preview, unknown_words, table: 0 };
  return (
    <Preview answer={{ value, error: refusal && new Refusal(refusal), isStale: false }} spells />
  );
}
