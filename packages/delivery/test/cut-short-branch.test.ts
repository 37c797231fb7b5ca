import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@floorforge/testkit/scratch";
import { execaSync } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { asBranch } from "../src/branch/deliver.ts";
import { destinationOf, isUndelivered, rememberDestination } from "../src/destination.ts";
import { uploadEdits } from "../src/edits.ts";
import { rootCommit } from "../src/repository/pack.ts";

const BRANCH = "floorforge/ink";
const PULL = "https://example.com/pull/1";
const git = (cwd, ...args) =>
  execaSync("git", ["-c", "user.name=A", "-c", "user.email=a@localhost", ...args], { cwd }).stdout;

function commit(folder, name) {
  writeFileSync(join(folder, name), name);
  git(folder, "add", name);
  git(folder, "commit", "-m", `Add ${name}`);
  return git(folder, "rev-parse", "HEAD");
}

/** A user's repository with its remote, and the goal as it stands when it is met and when it is fixed. */
function scene() {
  const [start, trunk] = [scratchFolder(), scratchFolder()];
  const repo = join(start, "repo");
  git(start, "init", "--bare", "origin");
  git(start, "init", "--initial-branch=main", "repo");
  git(repo, "remote", "add", "origin", "../origin");
  commit(repo, "mine");
  git(trunk, "clone", repo, ".");
  const input = rootCommit(git(trunk, "rev-parse", "HEAD^{tree}"));
  const base = execaSync("git", ["hash-object", "-t", "commit", "-w", "--stdin"], { cwd: trunk, input }).stdout;
  git(trunk, "reset", "--hard", base);
  const [met, fixed] = ["ink", "fix"].map((name) => {
    const goal = { id: "g1", kind: "feature", slug: "ink", text: "Ink", status: "met", floors: [], base };
    const [tip, bundle] = [commit(trunk, name), join(trunk, `${name}.bundle`)];
    git(trunk, "bundle", "create", bundle, "main");
    return { ...goal, trunk: tip, bundle };
  });
  writeFileSync(join(repo, "mine"), "edited");
  rememberDestination(start, "g1", { feature: { pullRequest: { withForge: false, onto: "main" } } });
  return { start, met, fixed };
}

/** `git` and `gh`, which copy into $COPIES what a kill would leave at each step: the start or end of a lasting write. */
function programs() {
  const bin = scratchFolder();
  const real = execaSync("which", ["git"]).stdout;
  const step = `#!/bin/sh
step() {
  [ "$COPIES" ] || return 0
  copy=$COPIES/step-$(($(ls $COPIES | wc -l) + 1))
  cp -a .. $copy && (cd $copy/repo && "\${@:-true}") || exit
}`;
  const scripts = {
    git: `lock() { mkdir -p .git/refs/heads/floorforge; : > .git/refs/heads/${BRANCH}.lock; }
case "$*" in
  *update-ref*) step lock ;;
  *unpack-objects*|*" push "*) step ;;
  *) exec ${real} "$@" ;;
esac
${real} "$@" && step`,
    gh: `[ "$1" = pr ] || exit 0
step
[ -e ../pull ] && { printf 'a pull request for branch "${BRANCH}" into branch "main" already exists:\\n${PULL}\\n' >&2; exit 1; }
: > ../pull; step; echo ${PULL}`,
  };
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(bin, name), `${step}\n${text}\n`, { mode: 0o755 });
  return `${bin}:${process.env.PATH}`;
}

function settledIn(home) {
  rememberDestination(home, "g1", { out: join(home, "repo") });
  return home;
}

const deliverTo = (home, goal) =>
  asBranch.deliver(
    { settings: { home }, api: { bundle: (_id, _part, save) => save([readFileSync(goal.bundle)]) } },
    goal,
  );

async function cutShortAtEachStep(home, goal) {
  const copies = scratchFolder();
  vi.stubEnv("COPIES", copies);
  await deliverTo(home, goal).finally(() => vi.stubEnv("COPIES", undefined));
  return readdirSync(copies).map((name) => settledIn(join(copies, name)));
}

test.for(["met", "fixed"])(
  "the branch and pull request of a %s feature, cut short at any step, are finished by the next delivery",
  async (state) => {
    const { start, ...goals } = scene();
    const goal = goals[state];
    vi.stubEnv("PATH", programs());
    onTestFinished(() => vi.unstubAllEnvs());
    const before = settledIn(start);
    if (state === "fixed") await deliverTo(before, goals.met);
    const files = state === "fixed" ? "fix\nink\nmine" : "ink\nmine";
    const homes = await cutShortAtEachStep(before, goal);
    for (const home of homes) {
      const repo = join(home, "repo");
      expect(await deliverTo(home, goal), home).toMatchObject([
        { what: "branch", branch: BRANCH },
        { what: "pull-request", url: PULL },
        { what: "receipt" },
      ]);
      expect([isUndelivered(home, goal), destinationOf(home, "g1").feature.pullRequest.opened.url]).toEqual([
        false,
        PULL,
      ]);
      expect(git(repo, "branch", "--format=%(refname:short)")).toBe(`${BRANCH}\nmain`);
      expect(git(repo, "status", "--porcelain")).toBe(" M mine");
      for (const place of [repo, join(home, "origin")])
        expect(git(place, "ls-tree", "--name-only", BRANCH)).toBe(files);
    }
    expect(homes.length).toBeGreaterThanOrEqual(8);
  },
);

test("edits that are left out are named: uncommitted on a pull request's branch, or on a rebased one", async () => {
  const { start, met, fixed } = scene();
  const repo = join(start, "repo");
  git(repo, "switch", "--create", BRANCH);
  const feature = { branch: BRANCH, tip: commit(repo, "ink"), trunk: met.trunk, pullRequest: { withForge: false } };
  rememberDestination(start, "g1", { out: repo, feature });
  const upload = (onto) => uploadEdits({ settings: { home: start } }, met, onto);
  expect(await upload()).toEqual({
    notes: ["Your uncommitted edits are left out, as only commits reach a pull request: mine"],
  });
  git(repo, "switch", "main");
  expect(await upload()).toEqual({ notes: [] });
  await expect(uploadEdits({ settings: { home: start } }, fixed, "main")).rejects.toThrow(/newer result.*resume g1/);
  commit(repo, "moved");
  git(repo, "rebase", "--autostash", "main", BRANCH);
  expect(await upload()).toEqual({ notes: [expect.stringContaining(`edits of yours in ${BRANCH} are left out`)] });
  await expect(upload("main")).rejects.toThrow(/cannot be brought up to date.*after a rebase/);
});
