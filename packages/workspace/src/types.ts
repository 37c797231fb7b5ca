import type { Readable } from "node:stream";
import type { GoalRepository } from "@floorforge/contracts";

export type CommitId = string;
export type FileMode = "100644" | "100755" | "120000" | "160000";
export type TreeEntry = { path: string; mode: FileMode; oid: string; bytes: number };

export type FileChange =
  /** Without a mode, an existing file keeps its own. */
  | { path: string; content: Buffer | string; mode?: FileMode }
  /** An object that the repository already has. */
  | { path: string; oid: string; mode: FileMode }
  | { path: string; deleted: true };

export type WrittenFile = { path: string; content: Buffer; mode?: FileMode };

/** The user's repository, when the files are from one. */
export type Home = Partial<Pick<GoalRepository, "commit" | "gitRules">>;
/** `decoded` files are UTF-8 already, whatever encoding a checkout gives them. */
export type Storing = { home?: Home | undefined; decoded?: boolean };

export type ChangedPath = { path: string; status: "added" | "modified" | "deleted" };
export type AddedLine = { path: string; line: number; text: string };

export type CommitOptions = {
  message?: string;
  /** Defaults to the commit whose tree is changed. EMPTY_COMMIT is never recorded as a parent. */
  parents?: CommitId[];
  /** Defaults to a fixed date, so that equal work gives equal ids. */
  date?: Date;
};

/** Where one goal's git objects live between services: a pack for each commit, with the commits that it builds on. */
export interface PackStore {
  put(commit: CommitId, pack: Buffer, needs: CommitId[]): Promise<void>;
  get(commit: CommitId): Promise<{ pack: Buffer; needs: CommitId[] } | undefined>;
}

/**
 * One goal's git objects. Every method first fetches the commits that it is given, and every commit that it returns
 * is already in the PackStore. Bad paths and patterns throw InputError, worded for the model that gave them.
 */
export interface Repository {
  list(commit: CommitId): Promise<TreeEntry[]>;
  /** A symlink reads as its target's name, and is never followed. */
  read(commit: CommitId, path: string): Promise<Buffer | undefined>;
  /** The path with every symlink followed; it need not exist. One that leads out throws InputError. */
  realPath(commit: CommitId, path: string): Promise<string>;
  /** Lines as `path:line:text`, for a Perl-style pattern. */
  grep(
    commit: CommitId,
    pattern: string,
    options?: { path?: string; ignoreCase?: boolean; limit?: number },
  ): Promise<string[]>;
  /** `from` with the changes applied. With no real change and no options, that is `from` itself. */
  commit(from: CommitId, changes: FileChange[], options?: CommitOptions): Promise<CommitId>;
  changedPaths(from: CommitId, to: CommitId): Promise<ChangedPath[]>;
  /** A unified diff of `paths`, or of everything but `exclude`. The trees' own attributes cannot hide a change. */
  diff(from: CommitId, to: CommitId, options?: { paths?: string[]; exclude?: string[] }): Promise<string>;
  /** In batches, since a small file can have a million lines. */
  addedLines(from: CommitId, to: CommitId): AsyncIterable<AddedLine[]>;
  /** Which of these paths the commit's and the home's rules ignore. What the home or `trackedIn` tracks never is. */
  ignored(commit: CommitId, paths: string[], home?: Home, trackedIn?: CommitId): Promise<Set<string>>;
  /** The files as `git add` would store them under the commit's attributes. */
  asStored<File extends WrittenFile>(commit: CommitId, files: File[], storing: Storing): Promise<File[]>;
  /** The nearest common ancestor, or EMPTY_COMMIT. */
  mergeBase(a: CommitId, b: CommitId): Promise<CommitId>;
  /** A three-way merge, as a commit with both parents. Conflicted text files hold markers. */
  merge(sides: {
    base: CommitId;
    ours: CommitId;
    theirs: CommitId;
  }): Promise<{ commit: CommitId; conflicts: string[] }>;
  /** The commit's files exactly, whatever its .gitattributes say; `id` is the tree's id. `folder` holds them all. */
  archive(commit: CommitId, folder?: string): Promise<{ id: string; tar(): Readable }>;
  /** The same as a checkout has them, with the line ends and encodings that its attributes ask for. */
  checkout(commit: CommitId): Promise<{ id: string; tar(): Readable }>;
  /** All that has changed since an ancestor, binary files too, as `git apply` takes it. */
  patch(from: CommitId, to: CommitId): Readable;
  /** A bundle of the commit's history, as branch `main` and HEAD. With `since`, it leaves out what that ancestor has. */
  bundle(commit: CommitId, since?: CommitId): Promise<Readable>;
  /** Adopts a user's files: a self-contained pack of one root commit. Any other pack throws InputError. */
  importPack(commit: CommitId, pack: Buffer): Promise<void>;
}
