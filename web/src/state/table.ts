import type {
  Poll,
  RatingInfo,
  SnapshotNotice,
  TableEvent,
  TableNotice,
} from "../protocol/messages";
import { Stored } from "./storage";

export type Snapshot = Omit<SnapshotNotice, "event">;

export type EventOf<Kind> = Extract<TableEvent, { event: Kind }>;

// A table as one person has been told of it.
export class Table {
  snapshot?: Snapshot;
  snapshotTime = 0;
  events: TableEvent[] = [];
  ratings?: Record<string, RatingInfo>;
  isClosed = false;

  constructor(
    public info: TableNotice,
    readonly viewer: string,
  ) {}

  get id(): number {
    return this.info.table;
  }

  get rules() {
    return this.info.rules;
  }

  // The newest word on who sits where.
  get listing(): Snapshot | TableNotice {
    return this.snapshot ?? this.info;
  }

  get hasStarted(): boolean {
    return this.snapshot?.seq !== undefined;
  }

  get isSeated(): boolean {
    return this.listing.seated.includes(this.viewer);
  }

  get isOwner(): boolean {
    return this.listing.owner === this.viewer;
  }

  get ending(): EventOf<"ended"> | undefined {
    const last = this.events.at(-1);
    return last?.event === "ended" ? last : undefined;
  }

  get isPaused(): boolean {
    return this.listing.phase === "paused";
  }

  get isPlaying(): boolean {
    const hasForfeited = this.snapshot?.forfeited?.includes(this.viewer);
    return this.hasStarted && this.isSeated && !this.ending && !this.isClosed && !hasForfeited;
  }

  get hasTurn(): boolean {
    const { your_seat, to_move } = this.snapshot ?? {};
    return your_seat !== undefined && (to_move?.includes(your_seat) ?? false);
  }

  // The page answers a dictionary check without troubling anybody.
  get ownPoll(): Poll | undefined {
    return this.pollsAwaitingViewer().find((poll) => poll.subject !== "check");
  }

  // A move of one's own also lets the last play stand.
  get mayMove(): boolean {
    return this.hasTurn || this.ownPoll?.subject === "challenge";
  }

  get awaitsViewer(): boolean {
    return this.isPlaying && (this.hasTurn || this.ownPoll !== undefined);
  }

  // Without those of moves that were taken back.
  get standingEvents(): TableEvent[] {
    const undoings = this.events.filter((event) => event.event === "undone");
    return this.events.filter(
      ({ seq }) => !undoings.some((undone) => undone.from <= seq && seq <= undone.seq),
    );
  }

  pollsAwaitingViewer(): Poll[] {
    const { your_seat, polls } = this.snapshot ?? {};
    return polls?.filter((poll) => poll.voters.some((seat) => seat === your_seat)) ?? [];
  }

  first<Kind extends TableEvent["event"]>(kind: Kind): EventOf<Kind> | undefined {
    return this.events.find((event): event is EventOf<Kind> => event.event === kind);
  }

  // A number may be used again by a host that keeps nothing, but a shuffle never is.
  get uniqueName(): string {
    return `${this.viewer} ${this.first("started")?.shuffle_hash ?? ""}`;
  }

  // What the viewer has laid or typed, and not yet sent.
  unsent<Value>(): Stored<Value> {
    return new Stored(`unsent ${this.uniqueName}`);
  }

  // As the host would now say, in milliseconds.
  timeLeft(seat: number): number | undefined {
    const { clocks, running_clock } = this.snapshot ?? {};
    const time = clocks?.[seat];
    const runs =
      this.rules.game === "boggle" ? running_clock !== undefined : running_clock === seat;
    return time !== undefined && runs ? time - (Date.now() - this.snapshotTime) : time;
  }
}
