import { GitFailure, startGit } from "./process.ts";

// Longer than most model calls, so that the next stage finds the process running.
const IDLE_MS = 60_000;
const MAX_PROCESSES = 8;

/** A long-lived git that answers lines of input in order. Starting a process holds Node up for milliseconds. */
export abstract class ResidentGit {
  readonly ended: Promise<void>;
  readonly #git: ReturnType<typeof startGit>;
  readonly #idleTimer: NodeJS.Timeout;
  open = true;

  constructor(gitDir: string, args: string[]) {
    this.#git = startGit(gitDir, args);
    this.#git.child.stdout.on("data", (chunk: Buffer) => this.receive(chunk));
    this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS);
    this.ended = this.#git.failure.then((error) => {
      this.stop();
      this.abandon(error ?? new GitFailure("git ended early"));
    });
  }

  /** What was already asked is still answered. */
  stop(): void {
    this.open = false;
    clearTimeout(this.#idleTimer);
    this.#git.child.stdin.end();
  }

  protected send(line: string): void {
    const { stdin } = this.#git.child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
      this.#idleTimer.refresh();
    }
    stdin.write(`${line}\n`);
  }

  protected abstract receive(chunk: Buffer): void;

  /** Fails the requests that have no answer. */
  protected abstract abandon(error: Error): void;
}

/** One kind of resident git, for the few repositories that were used last. */
export class ResidentPool<Git extends ResidentGit> {
  readonly #running = new Map<string, Git>();
  readonly #kind: new (
    gitDir: string,
  ) => Git;

  constructor(kind: new (gitDir: string) => Git) {
    this.#kind = kind;
  }

  get(gitDir: string): Git {
    const known = this.#running.get(gitDir);
    const git = known?.open ? known : new this.#kind(gitDir);
    this.#running.delete(gitDir);
    this.#running.set(gitDir, git);
    const [oldest] = this.#running.keys();
    if (oldest && this.#running.size > MAX_PROCESSES) void this.stop(oldest);
    return git;
  }

  async stop(gitDir: string): Promise<void> {
    const git = this.#running.get(gitDir);
    this.#running.delete(gitDir);
    git?.stop();
    await git?.ended;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((gitDir) => this.stop(gitDir)));
  }
}
