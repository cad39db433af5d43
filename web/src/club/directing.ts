// What the director asks of the host.

import type { DirectRequest } from "../protocol/messages";
import { directorKey } from "../state/identity";
import type { Session } from "../state/session";
import { closeDialog } from "../widgets/dialogs";
import { saveFile } from "../widgets/files";
import { toast } from "../widgets/messages";
import type { ClubEvent } from "./event";

export interface Desk {
  session: Session;
  event: ClubEvent;
}

export type Order = Omit<DirectRequest, "key">;

// `file` is what an import reads.
export async function direct(session: Session, order: Order, file?: string | Uint8Array) {
  const key = directorKey.get() ?? "";
  const reply = await session.records.ask(file, "direct", { key, ...order });
  closeDialog();
  for (const line of [...reply.remarks, reply.said]) if (line) toast(line);
  return reply;
}

export async function download({ session, event }: Desk, format: string, division?: string) {
  const { file = "" } = await direct(session, { action: "export", format, division });
  const name = division?.toLowerCase() ?? ((event.settings.title ?? "") || "event");
  saveFile(
    Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)),
    `${name}.${format}`,
  );
}
