import { hash } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { answers, featureScript } from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { builds, done, run, source, turns, write } from "@floorforge/testkit/project";
import { afterAll, beforeAll, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "./support.ts";

const scripts = [];
let forge: Forge;

beforeAll(async () => {
  forge = await startForge((call) => scripts[/case (\d+)/.exec(call.text)[1]](call), {
    without: ["trials"],
    env: { FORGE_SLOW_SUITE_S: "0" },
  });
});
afterAll(() => forge?.[Symbol.asyncDispose]());

const newRepository = (files) => repositoryWith(mkdtempSync(join(forge.dir, "a repo ")), files);
const INK = write("lib/ink.mjs", source("ink"));

async function feature(repo, overrides) {
  const number = scripts.push(featureScript(["ink"], overrides)) - 1;
  const goal = JSON.parse((await forge.cli("feature", `case ${number}`, "--repo", repo, "--json", "--yes")).stdout);
  const calls = (task) => forge.model.of(task).filter((call) => call.goal === goal.id);
  return { goal, calls, branch: `floorforge/case-${number}` };
}

test("a monorepo's folder has its siblings, submodule, LFS file and tag, and changes only itself", async () => {
  const settings = {
    setup: "cp ../../package.json seen.json && test ! -e ../rates/rate.txt",
    prepare: "git describe > version.txt",
    test: 'test "$(cat ../rates/rate.txt vendor/dye.txt big.bin version.txt seen.json)" = "$(printf "3\\nblue\\nlarge\\nv1.2.3\\n{}")"',
  };
  const top = newRepository({
    "package.json": "{}\n",
    ".gitattributes": "*.bin filter=lfs -text\n",
    "packages/rates/rate.txt": "3\n",
    "packages/my app/floorforge.json": JSON.stringify(settings),
    "packages/my app/big.bin": `version https://git-lfs.github.com/spec/v1\noid sha256:${hash("sha256", "large\n")}\nsize 6\n`,
  });
  const folder = join(top, "packages/my app");
  git(
    folder,
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "--quiet",
    "add",
    newRepository({ "dye.txt": "blue\n" }),
    "vendor",
  );
  commitAll(top);
  git(top, "tag", "v1.2.3");
  writeFiles(folder, { "big.bin": "large\n" });

  const examined = await forge.cli("doctor", "--repo", folder, "--json");
  expect(JSON.parse(examined.stdout), examined.stderr).toMatchObject({ ok: true, settings });
  expect(forge.model.calls).toEqual([]);

  const strays = run("echo 4 | tee ../rates/rate.txt vendor/dye.txt big.bin note.txt");
  const { goal, calls, branch } = await feature(folder, {
    "david.build": (call) => turns(call, [INK, strays], [done()]),
  });
  expect(goal.status, goal.reason).toBe("met");
  expect(calls("david.build")[1].results).toMatch(/Not kept.*rates\/rate\.txt/);
  const changed = git(top, "diff", "--name-only", "main", branch).trim().split("\n");
  expect(changed.filter((path) => !/\/(\.forge|exam)\//.test(path))).toEqual(
    ["lib/ink.mjs", "note.txt", "test/ink.sh"].map((path) => `packages/my app/${path}`),
  );
});

test("Alba tries again, what worked is offered and remembered, and a slow suite guards the landing", async () => {
  const repo = newRepository({
    "rate.txt": "3\n",
    "suite.sh": 'grep -q 3 made.txt && echo "ok 1 - rate"; echo "not ok 2 - old"; exit 1\n',
  });
  const worked = { prepare: "cp rate.txt made.txt", test: "sh suite.sh" };
  const first = await feature(repo, {
    "alba.survey": (call) => answers(call.attempt > 1 ? worked : { ...worked, prepare: "echo no generator; exit 5" })(),
    "david.build": (call) => builds(call, INK, write("rate.txt", "4\n")),
    "steven.fix": (call) => builds(call, write("rate.txt", "3\n")),
  });
  expect(first.goal.status, first.goal.reason).toBe("met");
  expect(first.calls("alba.survey")[1].text).toContain("no generator");
  expect(first.calls("steven.fix")[0].text).toMatch(/whole suite, which runs at landing.*missing: rate/s);
  const offered = /floorforge\.json`:\s+```json(.*?)```/s.exec(
    git(repo, "show", `${first.branch}:.forge/report.md`),
  )[1];
  expect(JSON.parse(offered)).toEqual({ setup: "", ...worked });

  const second = await feature(repo, {});
  expect(second.goal.status, second.goal.reason).toBe("met");
  expect(second.calls("alba.survey")).toEqual([]);
});

test("doctor --repo shows why a baseline fails", async () => {
  const repo = newRepository({ "floorforge.json": '{ "prepare": "echo no compiler; exit 7", "test": "true" }' });
  const { code, stdout } = await forge.cli("doctor", "--repo", repo);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/prepare command .* exit status 7: no compiler/)]);
});
