import { Readable } from "node:stream";
import type { LimitFunction } from "p-limit";
import { GitFailure, streamGit } from "./git/process.ts";
import type { LocalRepository } from "./local.ts";
import { smallArchive } from "./operations/archive.ts";
import { commitChanges } from "./operations/commit.ts";
import { asStored, checkoutArchive, convertsOnCheckout } from "./operations/convert.ts";
import { addedLines, changedPaths, diff } from "./operations/diff.ts";
import { listFiles, readFile } from "./operations/files.ts";
import { grep } from "./operations/grep.ts";
import { ignored } from "./operations/ignored.ts";
import { importPack } from "./operations/import.ts";
import { realPath } from "./operations/links.ts";
import { merge, mergeBase } from "./operations/merge.ts";
import { withCommits } from "./recovery.ts";
import type { CommitId, PackStore, Repository } from "./types.ts";

export function openRepository(local: LocalRepository, packs: PackStore, limit: LimitFunction): Repository {
  const using = <T>(commits: CommitId[], work: () => Promise<T>) =>
    limit(() => withCommits(local, packs, commits, work));

  /** Starts git only when read. A loss after the first bytes fails the stream, and is mended for the next one. */
  async function* output(commit: CommitId, args: string[], { header = "", input = "" } = {}) {
    const { first, rest } = await using([commit], async () => {
      const rest = streamGit(local.dir, args, { input });
      return { first: await rest.next(), rest };
    });
    try {
      yield Buffer.concat([Buffer.from(header), first.value ?? Buffer.alloc(0)]);
      yield* rest;
    } catch (error) {
      if (error instanceof GitFailure) await local.distrust();
      throw error;
    } finally {
      await rest.return(undefined);
    }
  }

  const repository: Repository = {
    realPath: (commit, path) => using([commit], () => realPath(local, commit, path)),
    list: (commit) => using([commit], () => listFiles(local, commit)),
    read: (commit, path) => using([commit], () => readFile(local, commit, path)),
    grep: (commit, pattern, options = {}) => using([commit], () => grep(local, commit, pattern, options)),
    commit: (from, changes, options = {}) =>
      using([from, ...(options.parents ?? [])], () => commitChanges(local, packs, from, changes, options)),
    changedPaths: (from, to) => using([from, to], () => changedPaths(local, from, to)),
    diff: (from, to, options = {}) => using([from, to], () => diff(local, from, to, options)),
    async *addedLines(from, to) {
      yield* addedLines(await using([from, to], () => diff(local, from, to, {})));
    },
    ignored: (commit, paths, home, trackedIn = commit) =>
      using([commit, trackedIn, home?.commit ?? commit], () => ignored(local, commit, paths, home, trackedIn)),
    asStored: (commit, files, storing) => using([commit], () => asStored(local, commit, files, storing)),
    mergeBase: (a, b) => using([a, b], () => mergeBase(local, a, b)),
    merge: (sides) => using([sides.base, sides.ours, sides.theirs], () => merge(local, packs, sides)),
    importPack: (commit, pack) => using([], () => importPack(local, packs, commit, pack)),
    async archive(commit, folder) {
      const id = await using([commit], () => local.treeOf(commit));
      async function* tar() {
        const small = folder ? undefined : await using([commit], () => smallArchive(local, commit));
        yield* small
          ? [small]
          : output(commit, ["archive", "--format=tar", `--prefix=${folder ? `${folder}/` : ""}`, id]);
      }
      return { id, tar: () => Readable.from(tar(), { objectMode: false }) };
    },
    async checkout(commit) {
      const exact = await repository.archive(commit);
      if (!(await using([commit], () => convertsOnCheckout(local, commit)))) return exact;
      async function* tar() {
        yield await using([commit], () => checkoutArchive(local, exact.id));
      }
      return { id: `${exact.id}-checkout`, tar: () => Readable.from(tar(), { objectMode: false }) };
    },
    patch(from, to) {
      const args = ["diff-tree", "--patch", "--binary", "--no-ext-diff", "--no-textconv", from, to];
      return Readable.from(output(to, args), { objectMode: false });
    },
    async bundle(commit, since) {
      await using([commit], () => local.treeOf(commit));
      // `git bundle` wants real refs, which two bundles made at once would fight over.
      const header = `# v2 git bundle\n${since ? `-${since}\n` : ""}${commit} refs/heads/main\n${commit} HEAD\n\n`;
      const pack = output(commit, ["pack-objects", "--revs", "--stdout", "--window=0", "-q"], {
        header,
        input: `${commit}\n${since ? `^${since}\n` : ""}`,
      });
      return Readable.from(pack, { objectMode: false });
    },
  };
  return repository;
}
