import { Connection, refusalCode } from "../protocol/connection";
import type { Listener, Refusal } from "../protocol/connection";
import type { Analysis } from "../protocol/documents";
import type {
  ClosingNotice,
  InvitationNotice,
  Notice,
  Poll,
  RoomReply,
  SheetReply,
  SnapshotNotice,
  TableNotice,
  ThoughtNotice,
  WelcomeReply,
} from "../protocol/messages";
import { changed } from "./changes";
import { ChatLog } from "./chat";
import { device, password, secretOf } from "./identity";
import { MoveQueue } from "./moves";
import { Records } from "./records";
import { Table } from "./table";

export interface SessionEvents {
  welcomed?(isFirst: boolean): void;
  refused?(refusal: Refusal): void;
  // By something that was done elsewhere, such as restoring an adjourned game.
  broughtTo?(table: number): void;
  noticed?(notice: Notice, isNews: boolean): void;
}

// One person in the hall: their connection, and all that they have been told.
export class Session implements Listener {
  readonly connection: Connection;
  welcome?: WelcomeReply;
  refusal?: Refusal;
  hasLostContact = false;
  closing?: ClosingNotice;
  readonly tables = new Map<number, Table>();
  readonly analyses = new Map<number, Analysis | undefined>();
  invitations: InvitationNotice[] = [];
  eventRevisions = 0; // Of the club event, since this began to follow it.
  readonly chat: ChatLog;
  readonly records = new Records(this);
  readonly thoughts = new Map<number, ThoughtNotice>(); // By the number of the search.
  readonly rooms = new Map<number, RoomReply>();
  // What the leader of their room has shown.
  shared: { sheet?: SheetReply; thought?: ThoughtNotice; analysis?: Analysis } = {};

  private readonly queues = new WeakMap<Table, MoveQueue>();
  private readonly catchingUp = new Set<number>();
  private readonly answeredPolls = new Set<string>();

  constructor(
    private readonly askedName: string,
    private readonly events: SessionEvents = {},
    secret = secretOf(askedName),
  ) {
    this.chat = new ChatLog(askedName);
    const [language = "", country = ""] = navigator.language.split("-");
    this.connection = new Connection(
      {
        version: 1,
        name: askedName,
        secret,
        password: password.get(),
        device: device(),
        resume: true,
        snapshots: true,
        hold_seats: true,
        language,
        country,
      },
      this,
    );
  }

  get name(): string {
    return this.welcome?.name ?? this.askedName;
  }

  get hasHostGone(): boolean {
    return this.closing?.will_return === false;
  }

  ask: Connection["ask"] = (type, fields) => this.connection.ask(type, fields);

  movesAt(table: Table): MoveQueue {
    const queue = this.queues.get(table) ?? new MoveQueue(table, this.connection);
    this.queues.set(table, queue);
    return queue;
  }

  // Takes a seat, or one's own again, or else watches.
  async enter(table: number, how: { key?: string; watch?: boolean } = {}): Promise<void> {
    const after = this.tables.get(table)?.events.length;
    this.catchingUp.add(table);
    try {
      await this.ask(how.watch ? "watch" : "sit", { table, after, key: how.key });
    } catch (error) {
      this.catchingUp.delete(table);
      const code = refusalCode(error) ?? "";
      if (!["table-full", "game-started", "already-seated"].includes(code)) throw error;
      await this.enter(table, { ...how, watch: code !== "already-seated" });
    }
  }

  welcomed(welcome: WelcomeReply): void {
    const isFirst = !this.welcome;
    this.welcome = welcome;
    this.hasLostContact = false;
    this.closing = undefined;
    this.invitations = [];
    this.catchingUp.clear();
    const seats = welcome.tables.filter(({ phase }) => phase !== "adjourned");
    // The screen of any other table asks for it afresh, and so learns what became of it.
    for (const table of this.tables.values()) {
      if (!table.isClosed && !seats.some((seat) => seat.table === table.id))
        this.tables.delete(table.id);
    }
    for (const { table } of seats) this.enter(table).catch(() => undefined);
    this.events.welcomed?.(isFirst);
    changed();
  }

  lost(): void {
    this.hasLostContact = true;
    for (const thought of this.thoughts.values()) thought.done = true;
    changed();
  }

  refused(refusal: Refusal): void {
    this.refusal = refusal;
    this.events.refused?.(refusal);
    changed();
  }

  noticed(notice: Notice): void {
    const id = "table" in notice ? notice.table : undefined;
    const table = this.tables.get(id ?? 0);
    const isNews = !this.catchingUp.has(id ?? 0);
    switch (notice.event) {
      case "table":
        this.describe(notice, table, isNews);
        break;
      case "snapshot":
        if (table) this.catchUp(table, notice);
        break;
      case "rated":
        if (table) table.ratings = notice.ratings;
        break;
      case "table-closed":
        if (table?.ending) this.close(table);
        else this.tables.delete(notice.table);
        break;
      case "invitation":
        this.dropInvitation(notice.table);
        this.invitations.push(notice);
        setTimeout(() => this.dropInvitation(notice.table), notice.seconds * 1000);
        break;
      case "chat":
        this.chat.add(notice);
        break;
      case "analysis":
        this.analyses.set(notice.game, notice.analysis);
        break;
      case "thought":
        this.takeThought(notice);
        break;
      case "room":
        this.rooms.set(notice.game, notice);
        break;
      case "led":
        if (notice.sheet.cgp !== this.shared.sheet?.cgp) this.shared.thought = undefined;
        this.shared.sheet = notice.sheet;
        break;
      case "event-revised":
        ++this.eventRevisions;
        break;
      case "closing":
        this.closing = notice;
        break;
      default:
        if ("seq" in notice && notice.seq - 1 === table?.events.length) table.events.push(notice);
    }
    this.events.noticed?.(notice, isNews);
    changed();
  }

  isEntering(table: number): boolean {
    return this.catchingUp.has(table);
  }

  dropInvitation(table: number): void {
    this.invitations = this.invitations.filter((invitation) => invitation.table !== table);
    changed();
  }

  private takeThought(thought: ThoughtNotice): void {
    const leader = this.rooms.get(thought.game ?? 0)?.leader ?? this.name;
    if (leader === this.name) this.thoughts.set(thought.search, thought);
    else if (thought.analysis) this.shared.analysis = thought.analysis;
    else if (thought.turn === this.shared.sheet?.turn) this.shared.thought = thought;
  }

  private close(table: Table): void {
    table.isClosed = true;
    table.unsent().set(undefined);
  }

  private describe(info: TableNotice, known: Table | undefined, isNews: boolean): void {
    if (known && !known.isClosed && (info.after || !known.hasStarted)) {
      known.info = info;
      return;
    }
    const table = new Table(info, this.name);
    table.events = known?.events.slice(0, info.after) ?? [];
    this.tables.set(table.id, table);
    this.catchingUp.add(table.id);
    if (isNews) this.events.broughtTo?.(table.id);
  }

  private catchUp(table: Table, snapshot: SnapshotNotice): void {
    table.snapshot = snapshot;
    table.snapshotTime = Date.now();
    if (this.catchingUp.delete(table.id) && table.hasStarted) void this.movesAt(table).send();
    for (const poll of table.pollsAwaitingViewer()) {
      if (poll.subject === "check") void this.checkWords(table, poll);
    }
  }

  // The page has no dictionary of its own, so it answers by the host's.
  private async checkWords({ id: table, uniqueName }: Table, { poll, words }: Poll): Promise<void> {
    const name = `${uniqueName} ${poll}`;
    if (this.answeredPolls.has(name)) return;
    this.answeredPolls.add(name);
    const checks = await Promise.allSettled(
      words.map((word) => this.ask("check-word", { table, word })),
    );
    const yes = checks.every((check) => check.status === "rejected" || check.value.valid);
    await this.ask("vote", { table, poll, yes }).catch(() => this.answeredPolls.delete(name));
  }
}
