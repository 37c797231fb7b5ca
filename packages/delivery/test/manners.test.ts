import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { mannersOf, subjectIn } from "../src/branch/manners.ts";
import { natureOf } from "../src/branch/nature.ts";
import { inScratch } from "../src/scratch.ts";

test.each([
  [["feat(api): add a", "fix: mend b", "Start"], "feat: write CSV", false],
  [["net/http: add a", "os: mend b"], "export: write CSV", false],
  [[":bug: Mend a", "✨ Add b"], "✨ Write CSV", false],
  [["Add a\n\nSigned-off-by: A <a@example.com>"], "Write CSV", true],
])("after %j comes %j", (messages, subject, signOff) =>
  inScratch(async (cwd) => {
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], { cwd, stdio: "pipe" });
    git("init");
    for (const message of messages) git("commit", "--allow-empty", "--message", message);
    const manners = await mannersOf(cwd, "HEAD");
    expect(subjectIn(manners, { subject: "Write CSV", kind: "feat", area: "export" })).toBe(subject);
    expect(manners.signOff).toBe(signOff);
  }),
);

test.each([
  [["CHANGELOG.md", "docs/index.rst", "package.json", "src/export/csv.js", "test/csv.js"], "export"],
  [["docs/index.rst", "test/links.js"], "docs"],
])("a change to %j is in the area %s", (paths, area) => {
  expect(natureOf("Write CSV", "", paths)).toEqual({ kind: "feat", area });
});
