import type { Rules } from "@floorforge/contracts";
import { type Changes, type RunRequest, type Selector, type Step, shellWord } from "@floorforge/sandbox";
import type { FileChange } from "@floorforge/workspace";
import { plainStep } from "./plain-text.ts";
import { systemOf } from "./surroundings.ts";
import type { Yard } from "./yard.ts";

/** A goal's commit as commands see it: in its monorepo, with the submodules and LFS files that the user has. */
export async function wholeOf({ repo, upload }: Yard, commit: string): Promise<string> {
  if (!upload?.whole) return commit;
  const [changed, entries] = await Promise.all([repo.changedPaths(upload.commit, commit), repo.list(commit)]);
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const { prefix } = upload.whole;
  const changes = changed
    // A submodule stays as it is checked out, whatever has become of its link.
    .filter(({ path }) => byPath.get(path)?.mode !== "160000")
    .map(({ path }): FileChange => ({ ...(byPath.get(path) ?? { deleted: true }), path: prefix + path }));
  const present = new Set((await repo.list(upload.whole.commit)).map(({ path }) => path));
  return repo.commit(
    upload.whole.commit,
    changes.filter((change) => !("deleted" in change) || present.has(change.path)),
  );
}

export const prefixOf = ({ upload }: Yard): string => upload?.whole?.prefix ?? "";

/** The command, started in the goal's own folder. */
export const inFolder = (yard: Yard, command: string): string =>
  prefixOf(yard) ? `cd ${shellWord(`./${prefixOf(yard)}`)} || exit; ${command}` : command;

/** Gives a sandbox's path as the goal's tree has it, or undefined for a file that is only lent to the sandbox. */
export async function ownPaths(yard: Yard): Promise<(path: string) => string | undefined> {
  const { repo, upload } = yard;
  if (!upload?.whole) return (path) => path;
  const prefix = prefixOf(yard);
  const [own, whole] = await Promise.all([repo.list(upload.commit), repo.list(upload.whole.commit)]);
  const checkedOut = new Map(whole.map(({ path, oid }) => [path, oid]));
  const lent = own
    .filter(({ path, oid }) => checkedOut.get(prefix + path) !== oid)
    .map(({ path }) => `${prefix}${path}/`);
  return (path) =>
    path.startsWith(prefix) && !lent.some((one) => `${path}/`.startsWith(one)) ? path.slice(prefix.length) : undefined;
}

/** The history is not uploaded, so this stands in for it. The date is fixed so that equal files give equal ids. */
function gitRepository(tag: string | undefined): string {
  const tagging = tag ? ` && git tag --annotate --message=Release -- ${shellWord(tag)}` : "";
  return `(export GIT_AUTHOR_DATE='2000-01-01T00:00:00Z' GIT_COMMITTER_DATE='2000-01-01T00:00:00Z'
git init --quiet --initial-branch=main && git config user.name Sandbox && git config user.email sandbox@localhost &&
mkdir -p .git/info && printf '%s\\n' node_modules .venv .bin >.git/info/exclude &&
git add --all && git commit --quiet --no-verify --allow-empty --message=Work${tagging}) || exit`;
}

function preparing(yard: Yard, { recipe, surroundings }: Rules): string {
  const own = recipe.prepare?.trim() && inFolder(yard, recipe.prepare);
  return [surroundings?.git && gitRepository(surroundings.git.tag), own].filter(Boolean).join("\n");
}

type Work = { layer: string | null; steps: Step[]; protect?: string[]; select?: Selector | undefined } & Pick<
  RunRequest,
  "serve" | "untilFailure"
>;

/** Runs commands on a goal's commit, after `prepare`. Paths go in and come out as the goal's tree has them. */
export async function runOnSite(
  yard: Yard,
  commit: string,
  rules: Rules,
  { layer, steps, protect, select, serve, untilFailure }: Work,
) {
  const { sandbox, repo, signal } = yard;
  const prefix = prefixOf(yard);
  const env = rules.surroundings?.env;
  const prepare = preparing(yard, rules);
  const ownPath = await ownPaths(yard);
  const unkept = new Set<string>();
  const own = <File extends { path: string }>(files: File[]): File[] =>
    files.flatMap((file) => {
      const path = ownPath(file.path);
      if (path === undefined) unkept.add(file.path);
      return path === undefined ? [] : { ...file, path };
    });
  const ran = await sandbox.run({
    ...systemOf(rules),
    tree: await repo.checkout(await wholeOf(yard, commit)),
    layer,
    prepare: prepare ? { command: prepare, env, long: true } : undefined,
    steps: steps.map((step) => ({ ...step, command: inFolder(yard, step.command), env: { ...env, ...step.env } })),
    protect: protect?.map((path) => prefix + path),
    select: select && (async (changed) => (await select(own(changed))).map((path) => prefix + path)),
    serve,
    untilFailure,
    signal,
  });
  const deleted = own(ran.changes.deleted.map((path) => ({ path }))).map(({ path }) => path);
  const changes: Changes = { written: own(ran.changes.written), deleted };
  const unprepared = ran.unprepared && plainStep(ran.unprepared);
  return { steps: ran.steps.map(plainStep), unprepared, changes, unkept: [...unkept] };
}
