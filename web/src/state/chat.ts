import type { ChatNotice } from "../protocol/messages";
import { Stored } from "./storage";

const LINES_KEPT = 300;
const OPERATOR = "[host]";

export interface ChatLine extends ChatNotice {
  isRead?: boolean;
}

// A table's chat, a room's, one person's, or with none of them the lobby's.
export interface Channel {
  table?: number;
  room?: number;
  to?: string;
}

// Whether it is meant for the reader wherever they are.
export const isUrgent = ({ from, to }: ChatNotice) => to !== undefined || from === OPERATOR;

export const isPublic = ({ table, room, to }: ChatNotice) => (table ?? room ?? to) === undefined;

// The host keeps no chat, so a tab keeps its own through a reload.
export class ChatLog {
  private readonly stored: Stored<ChatLine[]>;
  private lines: ChatLine[];

  constructor(name: string) {
    this.stored = new Stored(`chat ${name.toLowerCase()}`, sessionStorage);
    this.lines = this.stored.get() ?? [];
  }

  add(line: ChatLine): void {
    this.lines = [...this.lines.slice(-LINES_KEPT), line];
    this.stored.set(this.lines);
  }

  // Those that were shown count as read.
  show(channel: Channel): ChatLine[] {
    const lines = this.linesIn(channel);
    const unread = lines.filter(({ isRead }) => !isRead);
    for (const line of unread) line.isRead = true;
    if (unread.length > 0) this.stored.set(this.lines);
    return lines;
  }

  // The talk of a whole hall should not distract a player.
  unreadIn(channel: Channel): number {
    const isNews = (line: ChatLine) => !line.isRead && (isUrgent(line) || !isPublic(line));
    return this.linesIn(channel).filter(isNews).length;
  }

  // A table and the lobby show private and public lines too.
  private linesIn({ table, room, to }: Channel): ChatLine[] {
    return this.lines.filter((line) =>
      to === undefined
        ? (line.table ?? table) === table && (line.room ?? room) === room
        : line.to === to || (line.to !== undefined && line.from === to),
    );
  }
}

// As in the terminal, "@bob hi" is private and "@ hi" goes to everyone.
export function addressed(typed: string, channel: Channel): Channel & { text: string } {
  const [, to, text] = /^\s*@(\S*)\s*(.*)$/su.exec(typed) ?? [];
  if (text === undefined || channel.to !== undefined) return { ...channel, text: typed };
  return to ? { to, text } : { text };
}
