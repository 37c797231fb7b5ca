import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { answers, featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { builds, plan, shellChecks, source, sourcePath, write } from "@floorforge/testkit/project";
import { afterAll, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "./support.ts";

const scripts = [];
const forge = await startForge((call) => scripts[/case (\d+)/.exec(call.text)[1]](call), { without: ["trials"] });
afterAll(() => forge[Symbol.asyncDispose]());

const INK = sourcePath("ink");
const caseOf = (overrides = {}) => `case ${scripts.push(featureScript(["ink"], { ...shellChecks, ...overrides })) - 1}`;
const statuses = ({ floors }) => floors.map(({ id, status }) => `${id.replace(/-\w{7}$/, "")} ${status}`);

async function cli(...args) {
  const { code, stdout, stderr } = await forge.cli(...args, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.concurrent("tell starts from commits and uncommitted edits, and changes their very line without a conflict", async () => {
  const folder = join(forge.dir, "told");
  const violet = { ...plan(["violet"]).floors[0], dependsOn: ["ink"] };
  const more = [write(sourcePath("violet"), source("violet")), write(INK, `${source("ink")}// mine, in violet\n`)];
  const text = caseOf({
    "elira.steer": answers({ decision: "A follow-up.", floors: [violet] }),
    "david.build": (call) => (call.floor === "violet" ? builds(call, ...more) : undefined),
  });
  await cli("build", text, "--out", folder);
  writeFiles(folder, { NOTES: "by hand\n" });
  commitAll(folder);
  const mine = git(folder, "rev-parse", "HEAD").trim();
  writeFiles(folder, { [INK]: `${source("ink")}// staged\n` });
  git(folder, "add", INK);
  writeFiles(folder, { [INK]: `${source("ink")}// mine\n`, "new file": "untracked\n", ".env.local": "KEY=okapi\n" });

  const told = await forge.cli("tell", folder, "Make it violet.", "--detach", "--json");
  expect(told.stderr).toContain(`Your uncommitted edits are taken in: ${INK}, new file\n`);
  expect(git(folder, "rev-parse", "HEAD").trim()).toBe(mine);
  writeFiles(folder, { "new file": "meanwhile\n" });
  const goal = await cli("resume", folder);
  expect(git(folder, "show", "HEAD:new file", `HEAD~2:${INK}`)).toBe(`untracked\n${source("ink")}// staged\n`);
  expect(readFileSync(join(folder, "new file"), "utf8")).toBe("meanwhile\n");
  expect(git(folder, "ls-files")).not.toContain(".env");
  git(folder, "restore", "new file");
  rmSync(join(folder, ".env.local"));
  expect(statuses(goal)).toEqual(["ink live", "your-edits live", "violet live"]);
  expect(git(folder, "rev-parse", "HEAD~3").trim()).toBe(mine);
  expect(readFileSync(join(folder, INK), "utf8")).toContain("// mine, in violet");
  expect(await cli("verify", folder)).toMatchObject({ valid: true });
  expect((await cli("diff", folder, "violet")).patch).toContain("-// mine\n+// mine, in violet");
  const { stdout } = await forge.cli("diff", folder);
  expect([stdout.includes("+by hand"), stdout.includes("receipt.json")]).toEqual([true, false]);
  expect(await forge.cli("update", folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No new commit"),
  });
});

test.concurrent("edits that break a check and cannot be repaired are not proven, and stay as they are", async () => {
  const folder = join(forge.dir, "broken");
  const idle = (call) => builds(call);
  await cli(
    "build",
    caseOf({
      "steven.fix": idle,
      "rescue.rebuild": idle,
      "david.build": (call) => (call.floor === "ink" ? undefined : idle(call)),
    }),
    "--out",
    folder,
  );
  writeFiles(folder, { [INK]: "export const ink = () => 1;\n" });
  commitAll(folder);
  const { code, stdout, stderr } = await forge.cli("fix", folder, "ink", "It is pale.", "--json");
  expect([code, statuses(JSON.parse(stdout))]).toEqual([1, ["ink live", "your-edits blocked"]]);
  expect(stderr).toContain("The fix of ink was not begun");
  expect(readFileSync(join(folder, INK), "utf8")).toBe("export const ink = () => 1;\n");
  expect((await forge.cli("verify", folder)).code).toBe(1);

  writeFiles(folder, { [INK]: `${source("ink")}// mended\n` });
  await cli("update", folder, "--detach");
  commitAll(folder);
  expect(statuses(await cli("resume", folder))).toEqual(["ink live", "your-edits live"]);
  expect([git(folder, "status", "--short"), (await forge.cli("verify", folder)).code]).toEqual(["", 0]);
});

test.concurrent("a branch whose base has moved is merged, and proven again on top of the merge", async () => {
  const base = { "floorforge.json": JSON.stringify({ setup: "", test: "true" }), README: "Stamps\n" };
  const repo = repositoryWith(mkdtempSync(join(forge.dir, "repo")), base);
  const text = caseOf();
  const { id, slug } = await cli("feature", text, "--repo", repo, "--yes");
  const branch = `floorforge/${slug}`;
  const before = git(repo, "rev-parse", branch).trim();
  writeFiles(repo, { README: "Stamps, and more\n" });
  commitAll(repo);

  const refused = await forge.cli("update", id, "--onto", "main", "--budget", "0.0001");
  expect([refused.code, git(repo, "rev-parse", branch).trim()], refused.stderr).toEqual([2, before]);
  expect(refused.stderr).toContain("is spent already");
  expect(statuses(await cli("update", id, "--onto", "main"))).toEqual(["ink live", "your-edits live"]);
  expect(git(repo, "rev-list", "main", before, `^${branch}`)).toBe("");
  expect(git(repo, "show", `${branch}:README`)).toBe("Stamps, and more\n");
  git(repo, "switch", "--quiet", branch);
  expect(await cli("verify", repo)).toMatchObject({ valid: true });
});
