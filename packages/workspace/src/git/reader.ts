import { GitFailure, startGit } from "./process.ts";

type Reply = { type: string; bytes: number; body: Buffer };
type Request = { withBody: boolean; resolve(reply: Reply): void; reject(error: Error): void };

const IDLE_MS = 3000;
const MAX_PROCESSES = 8;
const NO_BYTES: Buffer = Buffer.alloc(0);

/** One long-lived `git cat-file`, which answers requests in order. */
class ObjectReader {
  readonly ended: Promise<void>;
  readonly #git: ReturnType<typeof startGit>;
  readonly #idleTimer: NodeJS.Timeout;
  #requests: Request[] = [];
  #answered = 0;
  #unread = NO_BYTES;
  #incoming: { type: string; buffer: Buffer; filled: number } | undefined;
  open = true;

  constructor(gitDir: string) {
    this.#git = startGit(gitDir, ["cat-file", "--batch-command"]);
    this.#git.child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS);
    this.ended = this.#git.failure.then((error) => {
      this.stop();
      for (const { reject } of this.#requests.slice(this.#answered)) reject(error ?? new GitFailure("git ended early"));
    });
  }

  ask(command: "info" | "contents", oid: string): Promise<Reply> {
    const { stdin } = this.#git.child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
      this.#idleTimer.refresh();
    }
    stdin.write(`${command} ${oid}\n`);
    return new Promise((resolve, reject) => this.#requests.push({ withBody: command === "contents", resolve, reject }));
  }

  /** What was already asked is still answered. */
  stop(): void {
    this.open = false;
    clearTimeout(this.#idleTimer);
    this.#git.child.stdin.end();
  }

  #receive(chunk: Buffer): void {
    let rest = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    while (rest.length > 0) {
      const used = this.#incoming ? this.#takeBody(this.#incoming, rest) : this.#takeHeader(rest);
      if (used === 0) break;
      rest = rest.subarray(used);
    }
    this.#unread = rest;
  }

  #takeHeader(data: Buffer): number {
    const end = data.indexOf("\n");
    if (end < 0) return 0;
    const [oid, type = "", size] = data.toString("latin1", 0, end).split(" ");
    if (size === undefined) this.#next()?.reject(new GitFailure(`The git object ${oid} is missing`));
    else if (!this.#requests[this.#answered]?.withBody) this.#next()?.resolve({ type, bytes: +size, body: NO_BYTES });
    else this.#incoming = { type, buffer: Buffer.allocUnsafeSlow(+size + "\n".length), filled: 0 };
    return end + 1;
  }

  #takeBody(incoming: { type: string; buffer: Buffer; filled: number }, data: Buffer): number {
    const used = data.copy(incoming.buffer, incoming.filled);
    incoming.filled += used;
    if (incoming.filled === incoming.buffer.length) {
      this.#incoming = undefined;
      this.#next()?.resolve({ type: incoming.type, bytes: incoming.filled - 1, body: incoming.buffer.subarray(0, -1) });
    }
    return used;
  }

  #next(): Request | undefined {
    const request = this.#requests[this.#answered++];
    if (this.#answered === this.#requests.length) [this.#requests, this.#answered] = [[], 0];
    return request;
  }
}

/** Readers for the few repositories that were used last. */
export class ReaderPool {
  readonly #readers = new Map<string, ObjectReader>();

  get(gitDir: string): ObjectReader {
    const known = this.#readers.get(gitDir);
    const reader = known?.open ? known : new ObjectReader(gitDir);
    this.#readers.delete(gitDir);
    this.#readers.set(gitDir, reader);
    const [oldest] = this.#readers.keys();
    if (oldest && this.#readers.size > MAX_PROCESSES) void this.stop(oldest);
    return reader;
  }

  async stop(gitDir: string): Promise<void> {
    const reader = this.#readers.get(gitDir);
    this.#readers.delete(gitDir);
    reader?.stop();
    await reader?.ended;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#readers.keys()].map((gitDir) => this.stop(gitDir)));
  }
}
