import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { CLI, cleanEnvironment } from "@floorforge/testkit/process";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

test("each shipped task's reference passes its hidden tests, and its wrong solution only some", async () => {
  const home = mkdtempSync(join(tmpdir(), "eval-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const options = { env: { ...cleanEnvironment(), FORGE_HOME: home }, extendEnv: false, reject: false };
  const { stdout, exitCode } = await execa(process.execPath, [CLI, "eval", "--check", "--json"], options);
  const { tasks } = JSON.parse(stdout);
  expect(tasks).toHaveLength(12);
  for (const { name, reference, wrong } of tasks) {
    expect(reference.verdict, `${name}: ${reference.output}`).toBe("passed");
    expect(wrong.verdict, name).toBe("failed");
    // One that does not even start would prove nothing about the traps.
    expect(wrong.output, name).toMatch(/^ℹ pass [1-9]/m);
  }
  expect(exitCode).toBe(0);
}, 400_000);

test("every file of the suite has an extension, without which the npm package would lack it", () => {
  const entries = readdirSync(new URL("../../examples/eval", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  expect(entries.filter((entry) => entry.isFile() && !extname(entry.name))).toEqual([]);
});
