// The host holds one record for each connection, and requests about study or an import refer to that.

import type { Replies, Requests, SheetReply, WelcomeReply } from "../protocol/messages";
import type { Session } from "./session";

// In base64, a part must fit one request.
const PART = 5400;

const BYTE_ORDER_MARK = "\uFEFF";

export class Records {
  private held?: { record: string; since?: WelcomeReply };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {}

  // `record` is text, or the bytes of a file. Without one, the request names its own source.
  ask<Type extends "study" | "think" | "add-cards" | "direct">(
    record: string | Uint8Array | undefined,
    type: Type,
    fields: Requests[Type],
  ): Promise<Replies[Type]> {
    const answer = this.queue.then(async () => {
      if (record !== undefined) await this.upload(record);
      const reply = await this.session.ask(type, fields);
      if (type === "study") this.hold((reply as SheetReply).gcg);
      return reply;
    });
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private hold(record: string): void {
    this.held = { record, since: this.session.welcome };
  }

  private async upload(record: string | Uint8Array): Promise<void> {
    if (this.held?.record === record && this.held.since === this.session.welcome) return;
    this.held = undefined;
    const isText = typeof record === "string";
    const bytes = isText ? new TextEncoder().encode(BYTE_ORDER_MARK + record) : record;
    let offset = 0;
    do {
      const data = btoa(String.fromCharCode(...bytes.subarray(offset, offset + PART)));
      await this.session.ask("upload", { offset, data });
    } while ((offset += PART) < bytes.length);
    if (isText) this.hold(record);
  }
}
