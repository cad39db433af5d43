import type { StudyRequest } from "../protocol/messages";
import { go } from "../state/links";
import type { Session } from "../state/session";
import { closeDialog } from "../widgets/dialogs";
import { keepSheet } from "./notebook";
import type { Notebook } from "./notebook";

export async function fetchNotebook(
  session: Session,
  from: string | Uint8Array | Pick<StudyRequest, "source" | "game">,
): Promise<Notebook> {
  const isRecord = typeof from === "string" || from instanceof Uint8Array;
  const request = { count: 0, ...(isRecord ? {} : from) };
  return keepSheet(
    await session.records.ask(isRecord ? from : undefined, "study", request),
    request.game,
  );
}

export async function openBoard(
  session: Session,
  from: Parameters<typeof fetchNotebook>[1],
  how: "push" | "replace" = "push",
): Promise<void> {
  const { id } = await fetchNotebook(session, from);
  closeDialog();
  go({ board: id }, how);
}
