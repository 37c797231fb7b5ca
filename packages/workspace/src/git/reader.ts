import { GitFailure } from "./process.ts";
import { ResidentGit } from "./resident.ts";

type Reply = { type: string; bytes: number; body: Buffer };
type Request = { withBody: boolean; resolve(reply: Reply): void; reject(error: Error): void };

const NO_BYTES: Buffer = Buffer.alloc(0);

export class ObjectReader extends ResidentGit {
  #requests: Request[] = [];
  #answered = 0;
  #unread = NO_BYTES;
  #incoming: { type: string; buffer: Buffer; filled: number } | undefined;

  constructor(gitDir: string) {
    super(gitDir, ["cat-file", "--batch-command"]);
  }

  ask(command: "info" | "contents", oid: string): Promise<Reply> {
    this.send(`${command} ${oid}`);
    return new Promise((resolve, reject) => this.#requests.push({ withBody: command === "contents", resolve, reject }));
  }

  protected abandon(error: Error): void {
    for (const { reject } of this.#requests.slice(this.#answered)) reject(error);
  }

  protected receive(chunk: Buffer): void {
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
