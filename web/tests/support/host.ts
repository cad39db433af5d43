import { spawn, spawnSync } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { ErrorInfo, Replies, Requests } from "../../src/protocol/messages";

const BINARY = process.env.WORDHALL ?? join(import.meta.dirname, "../../../build/wordhall");

export const HINTS = ["--set", "rated=false", "--set", "hints=true"];

// A home folder for wordhall processes, none of which outlives it.
export class Computer {
  readonly folder = mkdtempSync(join(tmpdir(), "wordhall-web-"));
  private readonly children: ChildProcess[] = [];
  private readonly env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8" };

  file(name: string, content: string): string {
    writeFileSync(join(this.folder, name), content, { mode: 0o755 });
    return join(this.folder, name);
  }

  run(args: string[], input = "") {
    return spawnSync(BINARY, args, { env: this.env, input, encoding: "utf8" });
  }

  start(args: string[], more: { program?: string; env?: object } = {}) {
    const child = spawn(more.program ?? BINARY, args, {
      env: { ...this.env, ...more.env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.children.push(child);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const lineWith = async (text: string): Promise<string> => {
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (line.value.includes(text)) return line.value;
      throw new Error(`wordhall ended without saying "${text}"`);
    };
    return { child, lineWith };
  }

  async host(...args: string[]): Promise<Host> {
    const host = new Host(this, args);
    await host.start();
    return host;
  }

  async close(): Promise<void> {
    for (const child of this.children) {
      if (child.kill()) await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class Host {
  port = 0;
  directorLink = "";
  private process?: ChildProcess;

  constructor(
    private readonly computer: Computer,
    private readonly args: string[],
  ) {}

  get url(): string {
    return `http://wordhall.test:${this.port}/`;
  }

  async start(): Promise<void> {
    const name = this.args.includes("--public-url") ? [] : ["--public-url", "http://wordhall.test"];
    const seed = this.args.includes("--seed") ? [] : ["--seed", "7"];
    const basics = ["host", "--json", ...seed, "--port", String(this.port), ...name];
    const { child, lineWith } = this.computer.start([...basics, ...this.args]);
    this.process = child;
    const { port, director_url = "" } = JSON.parse(await lineWith("listening")) as {
      port: number;
      director_url?: string;
    };
    this.port = port;
    this.directorLink = `${this.url}#${director_url.split("#")[1] ?? ""}`;
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  // A line client. Its secret is its name, as is that of each browser that `visit` opens.
  async client(name: string) {
    const socket = connect(this.port, "127.0.0.1").on("error", () => undefined);
    socket.unref();
    const waiting: ((reply: { error?: ErrorInfo }) => void)[] = [];
    createInterface(socket)
      .on("error", () => undefined)
      .on("line", (line) => {
        const message = JSON.parse(line) as object;
        if ("ok" in message) waiting.shift()?.(message as object);
      });
    const ask = <Type extends keyof Requests>(type: Type, fields: Requests[Type]) =>
      new Promise<Replies[Type]>((resolve, reject) => {
        socket.write(`${JSON.stringify({ type, ...fields })}\n`);
        waiting.push((reply) => {
          if (reply.error) reject(new Error(reply.error.code));
          else resolve(reply as Replies[Type]);
        });
      });
    await ask("hello", { version: 1, name, secret: name });
    return ask;
  }
}

export type Ask = Awaited<ReturnType<Host["client"]>>;
