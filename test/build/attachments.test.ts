import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answers, blueprint, featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { PNG, PNG_SEEN } from "@floorforge/testkit/pictures";
import { check, GOAL, reply, script, submit, tool, turns, write } from "@floorforge/testkit/project";
import { afterAll, expect, test } from "vitest";
import { repositoryWith } from "../feature/support.ts";

const RULE = "Every stamp ends in its own name.";
const ROWS = `word,stamp\r\n${"pangolin,pangolin:ink\r\n".repeat(200)}last,last:ink\r\n`;
const pdf = (text) =>
  `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n4 0 obj<</Length ${text.length + 27}>>stream\nBT /F 12 Tf 20 99 Td (${text})Tj ET\nendstream endobj\ntrailer<</Root 1 0 R>>`;
const FILES = {
  "Mock-up.PNG": PNG,
  "rules.md": `\ufeff${RULE}\r\n`,
  "terms.pdf": pdf("Ink never smudges."),
  "rows.csv": ROWS,
};

const building = script(["ink"], {
  "vex.checks": (call) =>
    turns(call, [
      tool("copy_attachment", { name: "rows.csv", path: "test/fixtures/rows.csv" }),
      write("test/ink.sh", "grep -q last:ink test/fixtures/rows.csv && grep -q :ink lib/ink.mjs\n"),
      submit({ checks: [{ ...check("ink"), command: "sh test/ink.sh", tests: [] }] }),
    ]),
  "vex.exam": () =>
    reply(submit({ checks: [{ quote: RULE, criterion: "Named", command: "grep -q :ink lib/ink.mjs", tests: [] }] })),
});
const design = blueprint(["ink"]);
design.floors[0].research = ["How does ink dry?", `Is it so that ${RULE}`];
const adding = featureScript(["ink"], { "elira.design": answers(design) });
const forge = await startForge((call) => (call.text.includes("(a feature)") ? adding : building)(call), {
  without: ["trials"],
});
afterAll(() => forge[Symbol.asyncDispose]());

function attach(files) {
  const folder = mkdtempSync(join(forge.dir, "files"));
  return Object.entries(files).flatMap(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return ["--attach", join(folder, name)];
  });
}
const sent = (name, content) => ({ name, base64: Buffer.from(content).toString("base64") });

test.concurrent("agents see what is attached, a check uses the data, and the exam covers a specification", async () => {
  const { code, stdout, stderr } = await forge.cli("build", GOAL, "--out", "built", "--json", ...attach(FILES));
  expect(code, stderr).toBe(0);
  const calls = forge.model.calls.filter(({ goal }) => goal === JSON.parse(stdout).id);
  for (const task of ["elira.plan", "vex.checks", "vex.exam", "david.build", "vex.gate2"]) {
    const { text, tools } = calls.find((call) => call.task === task);
    for (const seen of [PNG_SEEN, `>\n${RULE}\n`, "Ink never smudges.", "pangolin:ink"]) expect(text).toContain(seen);
    expect(tools.includes("copy_attachment")).toBe(task !== "vex.gate2");
  }
  expect(calls[0].text).not.toContain("last,last");
  expect(readFileSync(join(forge.dir, "built/test/fixtures/rows.csv"), "utf8")).toBe(ROWS);
  const report = readFileSync(join(forge.dir, "built/.forge/report.md"), "utf8");
  expect(report).toContain(`| ${RULE} | examined and passed |`);
  expect(report).toContain("| Ink never smudges. | not examined |");
});

test.concurrent("on a repository, an agent with the web gets no attachment, not even as a quotation", async () => {
  const repo = repositoryWith(mkdtempSync(join(forge.dir, "repo")), { "README.md": "Stamps\n" });
  const { stdout } = await forge.cli(
    "feature",
    "Stamps (a feature)",
    "--repo",
    repo,
    "--json",
    "--yes",
    ...attach(FILES),
  );
  const of = (task) => forge.model.of(task).find(({ goal }) => goal === JSON.parse(stdout).id).text;
  expect(of("elira.design")).toContain(PNG_SEEN);
  expect(of("alba.research")).toContain("How does ink dry?");
  for (const secret of [PNG_SEEN, RULE, "smudges", "pangolin:ink"]) expect(of("alba.research")).not.toContain(secret);
});

test.concurrent("one agent's model that cannot see stops the goal before any call", async () => {
  await using blind = await startForge(building, { env: { FORGE_MODEL_DAVID: "openai/gpt-3.5-turbo" } });
  expect(await blind.build({ attachments: [sent("a.png", PNG)] })).toMatchObject({
    status: "waiting",
    spentUsd: 0,
    reason: expect.stringContaining("openai/gpt-3.5-turbo is not known to see images, and a.png is one"),
  });
  expect(blind.model.calls).toEqual([]);
});

test.each([
  ["a.gif is not a PNG, JPEG or WebP", [sent("a.gif", "GIF89a\x01\0\x01\0")]],
  ["a.png is 8193 by 1 pixels", [sent("a.png", Buffer.from(PNG).fill(0x20, 18, 19))]],
  ["a.pdf cannot be read as a PDF", [sent("a.pdf", "words")]],
  ["a.pdf holds no text", [sent("a.pdf", pdf(""))]],
  ["Two attachments are named a.csv", [sent("a.csv", "1"), sent("a.csv", "2")]],
  ["without a folder", [sent("../a.csv", "1")]],
  ["limit of 100 KB", [sent("a.md", "a".repeat(102_401))]],
  ["limit of 8 MB", [sent("a.bin", Buffer.alloc(8 * 2 ** 20 + 1))]],
])("refused: %s", async (message, attachments) => {
  await expect(forge.post({ attachments })).rejects.toThrow(new RegExp(`400.*${message}`));
});
