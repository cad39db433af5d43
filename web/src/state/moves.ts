import { Refusal, refusalCode } from "../protocol/connection";
import type { Connection } from "../protocol/connection";
import { changed } from "./changes";
import { Stored } from "./storage";
import type { Table } from "./table";

// In notation, or as the tiles that are laid.
export type Move = { move: string } | { tiles: Record<string, string> };

interface Pending {
  what: Move;
  turn?: number;
  accept?: boolean;
  after: number; // The last event that its maker had seen.
}

const MOVE_EVENTS = ["offered", "played", "exchanged", "passed", "lettered"];

// One player's moves at one table, each kept until the host has answered it. They outlast a reload
// and a lost connection, and none is made twice.
export class MoveQueue {
  pending: Pending[];
  // Of the last move, until its maker does something else.
  refusal?: Refusal;

  private readonly stored: Stored<Pending[]>;
  private isSending = false;

  constructor(
    private readonly table: Table,
    private readonly connection: Connection,
  ) {
    this.stored = new Stored(`moves ${table.uniqueName}`);
    this.pending = this.stored.get() ?? [];
  }

  // Each word of Boggle is a move, so there several may wait.
  add(what: Move): void {
    const takesTurns = this.table.rules.game !== "boggle";
    if (takesTurns && this.pending.length > 0) return;
    this.refusal = undefined;
    const turn = takesTurns ? this.table.snapshot?.turn : undefined;
    const accept = takesTurns && !this.table.hasTurn;
    this.keep([...this.pending, { what, turn, accept, after: this.table.events.length }]);
    void this.send();
  }

  // To be called only when the table has caught up with the host.
  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.pending[0]; next; next = this.pending[0]) {
      try {
        if (!this.wasMade(next)) await this.make(next);
      } catch (error) {
        if (refusalCode(error) === "offline") break;
        if (error instanceof Refusal) this.refusal = error;
      }
      this.keep(this.pending.slice(1));
    }
    this.isSending = false;
  }

  private async make({ what, turn, accept }: Pending): Promise<void> {
    const table = this.table.id;
    const { move } =
      "move" in what ? what : await this.connection.ask("preview", { table, ...what });
    await this.connection.ask("move", { table, move, turn, accept });
    // Its reply follows the move's events, so the board never shows the old position meanwhile.
    await this.connection.ask("ping", {});
  }

  private wasMade({ what, after }: Pending): boolean {
    return this.table.events.slice(after).some((event) => {
      if (!("player" in event) || event.player !== this.table.viewer) return false;
      if (event.event === "found") return "move" in what && event.word === what.move;
      return MOVE_EVENTS.includes(event.event) || event.event === "finished";
    });
  }

  private keep(pending: Pending[]): void {
    this.pending = pending;
    this.stored.set(pending.length > 0 ? pending : undefined);
    changed();
  }
}
