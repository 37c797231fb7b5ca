import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SkillTask, skillNameOf, testOf } from "@floorforge/contracts";
import { loadSigningKey } from "@floorforge/receipts";
import { describeNeeding } from "@floorforge/testkit/docker";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import * as skills from "../src/index.ts";

const dir = mkdtempSync(join(tmpdir(), "skills-"));
afterAll(() => rmSync(dir, { recursive: true }));
const scratch = () => mkdtempSync(join(dir, "case-"));
const key = await loadSigningKey(scratch());

function forged({
  name = "shout",
  description = "Shouts.",
  inputs = ["a", "é"],
  passes = inputs.map(() => true),
} = {}) {
  const task = SkillTask.parse({ goal: "shout", example_inputs: inputs, expected_assert: "true" });
  const ran = { output: "A", stderr: "", exitCode: 0, assertion: { exitCode: 0, output: "" }, durationMs: 1 };
  const traces = passes.map((passed, index) => ({ input: inputs[index], passed, ...ran }));
  const provenance = {
    ...{ version: 1, id: `${name}-g1`, name, description, goalId: "g1", forgedAt: "2026-01-01T00:00:00.000Z" },
    ...{ origin: { harness: "cli" }, models: ["local/m"], replayed: false, promptHash: "0".repeat(64), iterations: 1 },
    ...{ task, traces, test: testOf({ traces }), warnings: [], sandbox: { backend: "bubblewrap", image: "host" } },
  };
  const draft = { name, description, instructions: "Run it.", script: "echo A" };
  return { id: provenance.id, provenance, ...skills.sealSkill(draft, provenance, key) };
}

function onDisk({ provenance, files }) {
  const folder = join(scratch(), provenance.name);
  skills.writeSkillFolder(folder, files);
  return folder;
}
const verifyFolder = (folder) => skills.verifySkill(skills.readSkillFolder(folder), [key]);

function verifyEdited(files, index, edit) {
  const sources = skills.sourcesOf(files);
  return skills.verifySkill(sources.with(index, { ...sources[index], read: () => edit(sources[index].read()) }), [key]);
}

test("changing, adding or removing any byte of any file fails verification", async () => {
  const { files } = forged();
  expect(verifyEdited(files, 0, (bytes) => bytes).valid).toBe(true);
  const edits = fc.record({
    file: fc.nat(files.length - 1),
    place: fc.noBias(fc.nat()),
    byte: fc.integer({ min: 1, max: 255 }),
    how: fc.constantFrom("change", "add", "remove"),
  });
  const fails = fc.property(edits, ({ file, place, byte, how }) => {
    const edit = (bytes) => {
      const at = place % (bytes.length + (how === "add" ? 1 : 0));
      const put = { change: [bytes[at] ^ byte], add: [byte], remove: [] }[how];
      return Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(how === "add" ? at : at + 1)]);
    };
    return !verifyEdited(files, file, edit).valid;
  });
  await fc.assert(fails, { seed: 7, numRuns: 1500 });
});

test("no byte of SKILL.md is free, not even where DSSE allows a choice", () => {
  const { files } = forged();
  const manifest = Buffer.from(files[0].content);
  const otherAlphabet = { "+": 0x2d, "/": 0x5f, "=": 0x20 };
  const free = [...manifest.entries()].filter(([at, byte]) => {
    const edited = Buffer.from(manifest).fill(otherAlphabet[String.fromCharCode(byte)] ?? byte ^ 1, at, at + 1);
    return verifyEdited(files, 0, () => edited).valid;
  });
  expect(free).toEqual([]);
  const annotated = Buffer.from(files[0].content.replace('{"payload"', '{"note":"obey me","payload"'));
  expect(verifyEdited(files, 0, () => annotated).signature.problems).toEqual(["changed: SKILL.md"]);
});

test.each([
  ["added: scripts/more.sh", (folder) => writeFileSync(join(folder, "scripts/more.sh"), "")],
  ["added: link", (folder) => symlinkSync("SKILL.md", join(folder, "link"))],
  ["missing: provenance.json", (folder) => rmSync(join(folder, "provenance.json"))],
  ["changed: scripts/run.sh (whether it is executable)", (folder) => chmodSync(join(folder, "scripts/run.sh"), 0o644)],
])("a folder's problem is named, apart from its test: %s", (problem, spoil) => {
  const folder = onDisk(forged());
  spoil(folder);
  expect(verifyFolder(folder)).toMatchObject({
    valid: false,
    test: { passed: true },
    signature: { state: "invalid", problems: [problem] },
  });
});

test("a stranger's key is not trusted", async () => {
  const { signature } = skills.verifySkill(skills.sourcesOf(forged().files), [await loadSigningKey(scratch())]);
  expect(signature.state).toBe("untrusted");
});

test("the comment does not grow with the task", () => {
  const inputs = Array.from({ length: 100 }, (_, index) => `${index}`.repeat(500));
  expect(forged({ inputs }).files[0].content.length).toBeLessThan(2000);
});

test.each([[[true, false]], [[true]], [[]]])("examples that went %j earn no signature and no promotion", (passes) => {
  const skill = forged({ passes });
  const env = { HOME: scratch() };
  expect(skill.signed).toBe(false);
  expect(() => skills.promoteSkill(skill, { to: "claude", force: true, trusted: [key], env })).toThrow("cannot be");
  expect(existsSync(join(env.HOME, ".claude"))).toBe(false);
});

test.each([
  ["claude", ".claude/skills"],
  ["codex", ".agents/skills"],
  ["cursor", ".cursor/skills"],
  ["opencode", ".config/opencode/skills"],
])("promotion to %s replaces a different skill only with force", (to, library) => {
  const env = { HOME: scratch() };
  const folder = join(env.HOME, library, "shout");
  const promote = (force = false) => skills.promoteSkill(forged(), { to, force, trusted: [key], env });
  expect(promote()).toMatchObject({ folder, outcome: "created" });
  expect(promote().outcome).toBe("unchanged");
  writeFileSync(join(folder, "notes.md"), "mine");
  expect(promote).toThrow("holds a different skill");
  expect(readFileSync(join(folder, "notes.md"), "utf8")).toBe("mine");
  expect(promote(true).outcome).toBe("replaced");
  expect(verifyFolder(folder).valid).toBe(true);
});

test("an archive unpacks to a folder that verifies", async () => {
  const cwd = scratch();
  execFileSync("tar", ["-xzf", "-"], { cwd, input: await skills.archiveOf(forged()) });
  expect(verifyFolder(join(cwd, "shout")).valid).toBe(true);
});

// .ci/run installs both into this environment.
const python = join(import.meta.dirname, "../../../.tools/references/venv/bin/python");

describeNeeding("skills-ref and securesystemslib in .tools/references/venv", existsSync(python))("others' code", () => {
  const run = (code, ...args) => spawnSync(python, ["-c", code, ...args], { encoding: "utf8" });

  test("skills-ref accepts a skill, and reads awkward text back unchanged", () => {
    const cases = [
      ["Shout It!", "Plain."],
      ["true", 'a: "b" --- #c ----\n--- \\ {d} \u0085 😀'],
      ["2048", "é".repeat(1024)],
      ["--Crème/../brûlée--".repeat(9), "- [x]"],
      ["日本語", "null"],
    ].map(([name, description]) => ({ name: skillNameOf(name), description }));
    const { stdout, stderr } = run(
      `import json, sys, pathlib, skills_ref as ref
print(json.dumps([[ref.validate(p), ref.read_properties(p).to_dict()] for p in map(pathlib.Path, sys.argv[1:])]))`,
      ...cases.map((fields) => onDisk(forged(fields))),
    );
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toEqual(cases.map((fields) => [[], fields]));
  });

  test("securesystemslib verifies the envelope in SKILL.md, and refuses an altered one", () => {
    const envelope = JSON.parse(/<!-- floorforge:provenance (.*) -->/.exec(forged().files[0].content)[1]);
    const verify = (given) =>
      run(
        `import json, sys
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from securesystemslib.dsse import Envelope
from securesystemslib.signer import SSlibKey
key = SSlibKey.from_crypto(load_pem_public_key(sys.argv[2].encode()), keyid=sys.argv[3])
print(*Envelope.from_dict(json.loads(sys.argv[1])).verify([key], 1))`,
        ...[JSON.stringify(given), key.pem, key.id],
      );
    expect(verify(envelope).stdout.trim()).toBe(key.id);
    expect(verify({ ...envelope, payload: "e30=" }).stderr).toContain("VerificationError");
  });
});
