import { posix } from "node:path";
import {
  FORGE_FOLDER,
  InputError,
  isForgePath,
  type Rules,
  repositoryOf,
  type Snapshot,
  type TaskName,
} from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { checkPath, type FileChange } from "@floorforge/workspace";
import type { Source } from "./tools/tool.ts";

/** What one tool call works on. Its snapshot is journalled with the call's result. */
export class Bench<T extends TaskName = TaskName> {
  readonly context: StageContext<T>;
  snapshot: Snapshot;
  /** Names this call within its stage, and is the same when the job is retried. */
  readonly callKey: string;
  /** The errors with which earlier submits of this stage were refused. */
  readonly refusals: readonly string[];
  /** What those submits held. */
  readonly submitted: readonly unknown[];
  /** The web pages that this stage has been shown so far. */
  readonly sources: readonly Source[];
  /** How long the model took over this stage's replies. Waiting and pauses are not in it. */
  readonly modelSeconds: number;
  readonly #editsLocked: boolean;

  constructor(
    context: StageContext<T>,
    at: Pick<Bench, "snapshot" | "callKey" | "refusals" | "submitted" | "sources" | "modelSeconds"> & {
      editsLocked: boolean;
    },
  ) {
    this.context = context;
    this.snapshot = at.snapshot;
    this.callKey = at.callKey;
    this.refusals = at.refusals;
    this.submitted = at.submitted;
    this.sources = at.sources;
    this.modelSeconds = at.modelSeconds;
    this.#editsLocked = at.editsLocked;
  }

  rules(): Promise<Rules> {
    return this.context.goal.artifacts.rules(this.snapshot);
  }

  async setRules(rules: Rules): Promise<void> {
    this.snapshot = { ...this.snapshot, rules: await this.context.goal.artifacts.putJson(rules) };
  }

  /** The files that this task may not change. */
  async locked(): Promise<string[]> {
    return this.#editsLocked ? [] : (await this.rules()).locked;
  }

  /** The file that a path leads to, if this task may change it. */
  async writable(given: string): Promise<string> {
    const { repo, order } = this.context;
    const path = await this.#unlocked(await this.#realPath(given));
    if ((await repo.ignored(this.snapshot.commit, [path], repositoryOf(order))).size > 0) {
      throw new InputError(
        `Git ignores ${path}, so it cannot be part of the project. Choose another path, or make the file in the command that needs it.`,
      );
    }
    return path;
  }

  #realPath(given: string): Promise<string> {
    return this.context.repo.realPath(this.snapshot.commit, checkPath(given));
  }

  async #unlocked(path: string): Promise<string> {
    if (isForgePath(path)) throw new InputError(`${FORGE_FOLDER}/ belongs to the notary; write elsewhere.`);
    if ((await this.locked()).includes(path)) {
      throw new InputError(
        `${path} is a locked test file. Make the code pass it or, if it is wrong, submit a dispute.`,
      );
    }
    return path;
  }

  async read(path: string): Promise<Buffer> {
    return this.#contentOf(await this.#realPath(path));
  }

  /** Stores a `writable` file as git would. */
  async write(path: string, content: Buffer): Promise<void> {
    const { repo, order } = this.context;
    const storing = { home: repositoryOf(order), decoded: true };
    await this.change(await repo.asStored(this.snapshot.commit, [{ path, content }], storing));
  }

  /** Like rm, it deletes a symlink and not its target. Gives the path that went. */
  async delete(given: string): Promise<string> {
    const { dir, base } = posix.parse(checkPath(given));
    const path = await this.#unlocked(posix.join(await this.context.repo.realPath(this.snapshot.commit, dir), base));
    await this.#contentOf(path);
    await this.change([{ path, deleted: true }]);
    return path;
  }

  async #contentOf(path: string): Promise<Buffer> {
    const content = await this.context.repo.read(this.snapshot.commit, path);
    if (!content) throw new InputError(`There is no file ${path}. list_files shows what there is.`);
    return content;
  }

  async change(changes: FileChange[]): Promise<void> {
    this.snapshot = { ...this.snapshot, commit: await this.context.repo.commit(this.snapshot.commit, changes) };
  }
}
