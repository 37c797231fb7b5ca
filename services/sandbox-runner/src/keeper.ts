import { InputError, isForgePath } from "@floorforge/contracts";
import type { Changes } from "@floorforge/sandbox";
import type { FileChange, Repository } from "@floorforge/workspace";

const MB = 1024 * 1024;
const MOST = { fileBytes: 5 * MB, totalBytes: 40 * MB, files: 2000, historyBytes: 2048 * MB, named: 10 };

// Never part of a project, whether or not its ignore file says so.
const BY_PRODUCT = /(^|\/)(node_modules|__pycache__|\.pytest_cache|\.venv)\//;

/** Decides which of a command's changes join the tree, and tells the agent what did not. */
export class Keeper {
  readonly notices: string[] = [];
  readonly #repo: Repository;
  readonly #from: string;
  readonly #locked: Set<string>;
  readonly #historyBytes: number;

  constructor(repo: Repository, from: string, locked: string[], historyBytes: number) {
    this.#historyBytes = historyBytes;
    this.#repo = repo;
    this.#from = from;
    this.#locked = new Set(locked);
  }

  async select(changed: { path: string; bytes: number }[]): Promise<string[]> {
    const files = await this.#notIgnored(
      this.#from,
      this.#unlocked(changed.filter(({ path }) => !BY_PRODUCT.test(path))),
    );
    if (this.#historyBytes > MOST.historyBytes) {
      this.#notice(`Not kept, as the project and its history are over ${MOST.historyBytes / MB} MB`, files);
      return [];
    }
    const small = files.filter(({ bytes }) => bytes <= MOST.fileBytes);
    this.#notice(
      `Not kept, being over ${MOST.fileBytes / MB} MB`,
      files.filter(({ bytes }) => bytes > MOST.fileBytes),
    );
    if (small.length <= MOST.files && small.reduce((sum, { bytes }) => sum + bytes, 0) <= MOST.totalBytes)
      return small.map(({ path }) => path);
    this.#notice(
      `Not kept, being over ${MOST.files} files or ${MOST.totalBytes / MB} MB in all; add build output to .gitignore`,
      small,
    );
    return [];
  }

  async commit({ written, deleted }: Changes): Promise<string> {
    const removals = this.#unlocked(deleted.map((path): FileChange => ({ path, deleted: true })));
    // A command may write an ignore file and the files that it ignores at once.
    const ignoreFiles = written.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    try {
      const kept =
        ignoreFiles.length > 0
          ? await this.#notIgnored(await this.#repo.commit(this.#from, ignoreFiles), written)
          : written;
      const commit = await this.#repo.commit(this.#from, [...removals, ...kept]);
      this.#notice("Written to the project", kept);
      this.#notice("Deleted from the project", removals);
      return commit;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notices.push(`No change to files was kept: ${error.message}`);
      return this.#from;
    }
  }

  #unlocked<File extends { path: string }>(files: File[]): File[] {
    const isLocked = ({ path }: File) => this.#locked.has(path) || isForgePath(path);
    this.#notice("Left as they were, being locked", files.filter(isLocked));
    return files.filter((file) => !isLocked(file));
  }

  async #notIgnored<File extends { path: string }>(commit: string, files: File[]): Promise<File[]> {
    if (files.length === 0) return files;
    const ignored = await this.#repo.ignored(
      commit,
      files.map(({ path }) => path),
    );
    return files.filter(({ path }) => !ignored.has(path));
  }

  #notice(what: string, files: { path: string }[]): void {
    if (files.length === 0) return;
    const names = files.slice(0, MOST.named).map(({ path }) => JSON.stringify(path));
    this.notices.push(
      `${what}: ${names.join(", ")}${files.length > MOST.named ? ` and ${files.length - MOST.named} more` : ""}.`,
    );
  }
}
