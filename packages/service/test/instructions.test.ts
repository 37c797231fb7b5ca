import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readInstructions } from "../src/instructions.ts";

function homeWith(files) {
  const home = mkdtempSync(join(tmpdir(), "instructions-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

test("a file gives the same text however it was saved, less its opening comment", async () => {
  const saved = "\ufeff<!-- help -->\r\nBe naïve.\r\n<!-- kept -->\r\n";
  const text = "Be naïve.\n<!-- kept -->";
  const home = homeWith({
    "soul.MD": saved,
    "AGENTS.md": Buffer.from(saved, "utf16le"),
    "TOOLS.md": "<!-- only -->\n",
  });
  expect(await readInstructions(home)).toEqual({ "SOUL.md": text, "AGENTS.md": text });
  expect(await readInstructions(join(home, "missing"))).toEqual({});
});

test("a file that cannot be used is named", async () => {
  await expect(readInstructions(homeWith({ "SOUL.md": "x".repeat(20_001) }))).rejects.toThrow(/SOUL.md is over/);
  await expect(readInstructions(homeWith({ "SOUL.md": Buffer.from("naïve", "latin1") }))).rejects.toThrow(/not UTF-8/);
  const home = homeWith({});
  mkdirSync(join(home, "TOOLS.md"));
  await expect(readInstructions(home)).rejects.toThrow(/Cannot read .*TOOLS.md/);
});
