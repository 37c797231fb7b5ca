import { posix } from "node:path";
import { InputError, isForgePath } from "@floorforge/contracts";
import type { Changes, SandboxFile } from "@floorforge/sandbox";
import { blobId, type FileChange, type TreeEntry } from "@floorforge/workspace";
import { withConventionsOf } from "./conventions.ts";
import type { Yard } from "./yard.ts";

const MB = 1024 * 1024;
const MOST = { fileBytes: 5 * MB, totalBytes: 40 * MB, files: 2000, historyBytes: 2048 * MB, named: 10 };
const OUTPUT_ADVICE = "Put build output in /tmp, or name it in .gitignore";

// Never part of a project, whether or not its ignore file says so.
const BY_PRODUCT = /(^|\/)(node_modules|__pycache__|\.(pytest|mypy)_cache|\.venv)\//;

type Named = { path: string };
type Sized = Named & { bytes: number };
type Start = { commit: string; files: TreeEntry[]; locked: string[]; historyBytes: number };

const bytesOf = (files: Sized[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

function naming(what: string, files: Named[]): string {
  const names = files.slice(0, MOST.named).map(({ path }) => JSON.stringify(path));
  return `${what}: ${names.join(", ")}${files.length > MOST.named ? ` and ${files.length - MOST.named} more` : ""}.`;
}

function refuse(what: string, files: Named[]): void {
  if (files.length > 0) throw new InputError(naming(what, files));
}

/** Decides which of a command's changes join the tree. If one that should cannot, none does, so no move loses a file. */
export class Keeper {
  readonly notices: string[] = [];
  /** Why nothing was kept. */
  refusal: string | undefined;
  readonly #yard: Yard;
  readonly #start: Start;
  readonly #tracked: Map<string, TreeEntry>;
  #leftOut: Sized[] = [];

  constructor(yard: Yard, start: Start) {
    this.#yard = yard;
    this.#start = start;
    this.#tracked = new Map(start.files.map((file) => [file.path, file]));
  }

  async select(changed: Sized[]): Promise<string[]> {
    const { commit, files: all } = this.#start;
    return this.#unlessRefused([], async () => {
      const own = changed.filter(({ path }) => this.#tracked.has(path) || !BY_PRODUCT.test(path));
      const files = await this.#notIgnored(commit, this.#unlocked(own));
      const selected = new Set(files);
      this.#leftOut = changed.filter((file) => !selected.has(file) && !BY_PRODUCT.test(file.path));
      // Such a name cannot be asked for, so the file would be missed.
      const unnamable = files.filter(
        ({ path, bytes }) => path.includes("\uFFFD") && this.#tracked.get(path)?.bytes !== bytes,
      );
      refuse("These names are not UTF-8", unnamable);
      // Which of them were only moved shows once they are read.
      this.#checkRoom(files, { files: all.length, bytes: bytesOf(all) });
      return files.map(({ path }) => path);
    });
  }

  /** `foreign` names what the command changed beyond the goal's own files. */
  async commit({ written, deleted }: Changes, foreign: string[]): Promise<string> {
    const { repo, upload } = this.#yard;
    const from = this.#start.commit;
    return this.#unlessRefused(from, async () => {
      const removals = this.#unlocked(deleted.map((path): FileChange => ({ path, deleted: true })));
      // A command may write such a file and the files that it concerns at once. A tool's cache ignores even its own.
      const rules = written.filter(({ path }) => /(^|\/)\.git(ignore|attributes)$/.test(path));
      const ruled = rules.length > 0 ? await repo.commit(from, [...removals, ...rules]) : from;
      const wanted = rules.length > 0 ? await this.#notIgnored(ruled, written) : written;
      const stored = await repo.asStored(ruled, wanted, { home: upload });
      const kept = await Promise.all(stored.map((file) => this.#conventional(file)));
      this.#checkSizes(kept);
      refuse(
        "These seem moved to where files are not kept; if they are to go, use delete_file",
        this.#stranded(removals, kept, foreign),
      );
      const commit = await repo.commit(from, [...removals, ...kept]);
      const restored = kept.filter(
        (file, at) => file.mode !== stored[at]?.mode || !file.content.equals(stored[at].content),
      );
      this.#notice("Written to the project", kept);
      this.#notice("Given back their line ends, encoding or mode, which change only if nothing else does", restored);
      this.#notice("Deleted from the project", removals);
      return commit;
    });
  }

  async #unlessRefused<T>(otherwise: T, work: () => Promise<T>): Promise<T> {
    try {
      return this.refusal ? otherwise : await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = `No change to files was kept. ${error.message}`;
      return otherwise;
    }
  }

  async #conventional(file: SandboxFile): Promise<SandboxFile> {
    const old = this.#tracked.get(file.path);
    const content = old && (await this.#yard.repo.read(this.#start.commit, file.path));
    return content ? withConventionsOf({ content, mode: old.mode }, file) : file;
  }

  /** Content that the project already has takes no room, and a file that was large may stay so. */
  #checkSizes(files: SandboxFile[]): void {
    const known = new Set(this.#start.files.map(({ oid }) => oid));
    const fresh = files
      .filter(({ content }) => !known.has(blobId(content)))
      .map(({ path, content }) => ({ path, bytes: content.length - (this.#tracked.get(path)?.bytes ?? 0) }));
    const large = fresh.filter(({ bytes }) => bytes > MOST.fileBytes);
    refuse(`${OUTPUT_ADVICE}. These are over ${MOST.fileBytes / MB} MB`, large);
    this.#checkRoom(fresh);
  }

  #checkRoom(files: Sized[], spare = { files: 0, bytes: 0 }): void {
    if (this.#start.historyBytes > MOST.historyBytes)
      refuse(`The project and its history are over ${MOST.historyBytes / MB} MB, with no room for`, files);
    if (files.length > MOST.files + spare.files || bytesOf(files) > MOST.totalBytes + spare.bytes) {
      const largestFirst = files.toSorted((a, b) => b.bytes - a.bytes);
      refuse(`${OUTPUT_ADVICE}. These are over ${MOST.files} files or ${MOST.totalBytes / MB} MB in all`, largestFirst);
    }
  }

  /** Deleted files that seem to live on only in a file that is not kept. Those are never read, so size or name tells. */
  #stranded(removals: Named[], kept: SandboxFile[], foreign: string[]): Named[] {
    const arrived = new Set(kept.map(({ content }) => blobId(content)));
    const sizes = new Set(this.#leftOut.map(({ bytes }) => bytes).filter(Boolean));
    const names = new Set(foreign.map((path) => posix.basename(path)));
    return removals
      .flatMap(({ path }) => this.#tracked.get(path) ?? [])
      .filter(({ path, oid, bytes }) => !arrived.has(oid) && (sizes.has(bytes) || names.has(posix.basename(path))));
  }

  #unlocked<File extends Named>(files: File[]): File[] {
    const locked = new Set(this.#start.locked);
    const isLocked = ({ path }: File) => locked.has(path) || isForgePath(path);
    this.#notice("Left as they were, being locked", files.filter(isLocked));
    return files.filter((file) => !isLocked(file));
  }

  async #notIgnored<File extends Named>(commit: string, files: File[]): Promise<File[]> {
    if (files.length === 0) return files;
    const paths = files.map(({ path }) => path);
    const ignored = await this.#yard.repo.ignored(commit, paths, this.#yard.upload, this.#start.commit);
    this.#notice(
      "Not kept, being ignored",
      [...ignored].map((path) => ({ path })),
    );
    return files.filter(({ path }) => !ignored.has(path));
  }

  #notice(what: string, files: Named[]): void {
    if (files.length > 0) this.notices.push(naming(what, files));
  }
}
