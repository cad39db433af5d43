import type { ErrorInfo, HelloRequest, Notice, Replies, Requests, WelcomeReply } from "./messages";

// Together these show lost contact within 8 seconds.
const QUIET_BEFORE_PING = 2500;
const PATIENCE = 5000;
const TICK = 250;
const LONGEST_PAUSE = 4000;

export class Refusal extends Error {
  readonly code: string;

  constructor({ code, message }: ErrorInfo) {
    super(message);
    this.code = code;
  }
}

export function refusalCode(error: unknown): string | undefined {
  return error instanceof Refusal ? error.code : undefined;
}

const offline = () => new Refusal({ code: "offline", message: "there is no connection" });

export function randomText(): string {
  // A plain HTTP address has no crypto.randomUUID.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export interface Listener {
  welcomed(welcome: WelcomeReply): void;
  noticed(notice: Notice): void;
  lost(): void;
  // The connection has stopped, and will not try again.
  refused(refusal: Refusal): void;
}

interface Reply {
  id: string | null;
  error?: ErrorInfo;
}

// A WebSocket to the host that finds out when it is dead, and then says hello on another.
export class Connection {
  isOnline = false;

  private socket?: WebSocket;
  private readonly awaited = new Map<string, (reply: Reply) => void>();
  // The host takes a repeated id for a retry, even after a reload.
  private readonly idPrefix = randomText().slice(0, 8);
  private requests = 0;
  private heardAt = 0;
  private waitingSince?: number;
  private retryAt = 0;
  private failures = 0;
  private readonly stopped = new AbortController();
  private readonly ticker = setInterval(() => this.tick(), TICK);

  constructor(
    private readonly hello: HelloRequest,
    private readonly listener: Listener,
  ) {
    const wake = () => {
      this.heardAt = this.retryAt = 0;
      this.tick();
    };
    const { signal } = this.stopped;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    this.open();
  }

  ask<Type extends keyof Requests>(type: Type, fields: Requests[Type]): Promise<Replies[Type]> {
    return this.isOnline ? this.send(type, fields) : Promise.reject(offline());
  }

  stop(): void {
    clearInterval(this.ticker);
    this.stopped.abort();
    this.hangUp();
  }

  private send<Type extends keyof Requests>(type: Type, fields: Requests[Type]) {
    const id = `${this.idPrefix}-${++this.requests}`;
    this.socket?.send(JSON.stringify({ id, type, ...fields }));
    return new Promise<Replies[Type]>((resolve, reject) => {
      this.awaited.set(id, (reply) => {
        if (reply.error) reject(new Refusal(reply.error));
        else resolve(reply as Reply & Replies[Type]);
      });
    });
  }

  private open(): void {
    const url = new URL("ws", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = (this.socket = new WebSocket(url));
    this.waitingSince = Date.now();
    socket.onopen = () => void this.greet();
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.take(JSON.parse(data) as Notice | Reply);
    socket.onclose = () => this.lose();
  }

  private async greet(): Promise<void> {
    try {
      const welcome = await this.send("hello", this.hello);
      this.isOnline = true;
      this.failures = 0;
      this.listener.welcomed(welcome);
    } catch (error) {
      if (error instanceof Refusal && error.code !== "offline") this.giveUp(error);
    }
  }

  private take(message: Notice | Reply): void {
    this.heardAt = Date.now();
    this.waitingSince = undefined;
    if (!("event" in message)) {
      if (message.id === null) return; // The host is about to hang up, and may let us in later.
      this.awaited.get(message.id)?.(message);
      this.awaited.delete(message.id);
    } else if (message.event === "closing" && message.removed) {
      this.giveUp(new Refusal({ code: "removed", message: message.reason }));
    } else {
      this.listener.noticed(message);
    }
  }

  private tick(): void {
    const now = Date.now();
    if (!this.socket) {
      if (now >= this.retryAt) this.open();
    } else if (this.waitingSince !== undefined) {
      if (now - this.waitingSince > PATIENCE) this.lose();
    } else if (now - this.heardAt > QUIET_BEFORE_PING) {
      this.waitingSince = now;
      this.ask("ping", {}).catch(() => undefined);
    }
  }

  private hangUp(): void {
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
    this.isOnline = false;
    for (const [id, answer] of this.awaited) answer({ id, error: offline() });
    this.awaited.clear();
  }

  private lose(): void {
    this.hangUp();
    // Chance spreads out a whole hall's return after a restart.
    const pause = Math.min(250 * 2 ** this.failures++, LONGEST_PAUSE);
    this.retryAt = Date.now() + pause * (0.5 + Math.random() / 2);
    this.listener.lost();
  }

  private giveUp(refusal: Refusal): void {
    this.stop();
    this.listener.refused(refusal);
  }
}
