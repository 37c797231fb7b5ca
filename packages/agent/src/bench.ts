import { FORGE_FOLDER, InputError, isForgePath, type Rules, type Snapshot, type TaskName } from "@floorforge/contracts";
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
  /** The web pages that this stage has been shown so far. */
  readonly sources: readonly Source[];
  readonly #editsLocked: boolean;

  constructor(
    context: StageContext<T>,
    at: { snapshot: Snapshot; callKey: string; refusals: string[]; sources: Source[]; editsLocked: boolean },
  ) {
    this.context = context;
    this.snapshot = at.snapshot;
    this.callKey = at.callKey;
    this.refusals = at.refusals;
    this.sources = at.sources;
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

  /** The path in its plain form, if this task may change it. */
  async writable(given: string): Promise<string> {
    const path = checkPath(given);
    if (isForgePath(path)) throw new InputError(`${FORGE_FOLDER}/ belongs to the notary; write elsewhere.`);
    if ((await this.locked()).includes(path)) {
      throw new InputError(
        `${path} is a locked test file. Make the code pass it or, if it is wrong, submit a dispute.`,
      );
    }
    return path;
  }

  async read(path: string): Promise<Buffer> {
    const content = await this.context.repo.read(this.snapshot.commit, checkPath(path));
    if (!content) throw new InputError(`There is no file ${path}. list_files shows what there is.`);
    return content;
  }

  async change(changes: FileChange[]): Promise<void> {
    this.snapshot = { ...this.snapshot, commit: await this.context.repo.commit(this.snapshot.commit, changes) };
  }
}
