import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { startRelay, tell } from "../src/relay/control.ts";
import { readReply } from "../src/relay/reply.ts";

const object = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const string = { type: "string" };
const TOOLS = [
  { name: "write_file", description: "Writes a file.", schema: object({ path: string, content: string }) },
  {
    name: "submit",
    description: "Ends the task.",
    schema: object({
      notes: { type: "array", items: object({ text: string }) },
      dispute: { anyOf: [string, { type: "null" }] },
    }),
  },
];
const user = (text) => ({ role: "user", content: [{ type: "text", text }] });

async function openRelay() {
  const dir = mkdtempSync(join(tmpdir(), "relay-"));
  const relay = await startRelay({ dir, keepAliveMs: 20 });
  onTestFinished(async () => {
    await relay.close();
    rmSync(dir, { recursive: true });
  });
  const ask = (messages, { task = "david.build", stage = "s1", signal } = {}) =>
    fetch(`${relay.env.ANTHROPIC_BASE_URL}/v1/messages`, {
      method: "POST",
      signal,
      headers: { authorization: "Bearer relay", "x-forge-goal": "g", "x-forge-task": task, "x-forge-stage": stage },
      body: JSON.stringify({
        model: "m",
        max_tokens: 1000,
        stream: true,
        system: [{ type: "text", text: "You build things." }],
        tools: TOOLS.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
        messages,
      }),
    });
  const cli = (args, input = "") =>
    execa(process.execPath, [join(import.meta.dirname, "../src/relay/main.ts"), ...args, "--dir", dir], {
      input,
      reject: false,
    });
  const next = (wanted = {}) => tell(dir, { verb: "next", wanted: { as: "me", ...wanted } });
  const answer = (id, source) => tell(dir, { verb: "answer", id, as: "me", source });
  return { dir, ask, cli, next, answer };
}

describe("the relay", { timeout: 30_000 }, () => {
  test("parks a request until a shell answers it, and keeps a transcript", async () => {
    const { dir, ask, cli } = await openRelay();
    const response = await ask([user("Build a ledger.")]);
    expect((await cli(["next"])).stdout).toMatch(
      /request 1: david.build.*You build things.*Writes a file.*Build a ledger/s,
    );

    const refused = await cli(["answer", "1"], '@@call write_file {"path": 3}');
    expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringMatching(/'content'.*path must be string/s)]);
    const sent = await cli(
      ["answer", "1", "--next", "--wait", "0"],
      '@@call write_file {"path": "a"}\n@@file content\nhello\n',
    );
    expect([sent.exitCode, sent.stdout]).toEqual([3, "Answered 1.\nNo matching request came in 0 s."]);

    expect(await response.text()).toMatch(/(event: ping.*){2}write_file.*message_stop/s);
    const [file] = readdirSync(join(dir, "transcripts/g"));
    expect(readFileSync(join(dir, "transcripts/g", file), "utf8")).toMatch(/Build a ledger.*REPLY by me.*hello/s);
  });

  test("prints only what an answerer has not seen, and keeps a stage with its answerer", async () => {
    const { ask, next, answer } = await openRelay();
    await ask([user("First brief")]);
    await next();
    await answer("1", "Thinking aloud");
    await ask([user("First brief"), { ...user("Thinking aloud"), role: "assistant" }, user("Go on")]);
    expect(await next({ as: "other" })).toBe("");
    expect((await next()).split("\n").slice(1, -1)).toEqual(["=== USER ===", "Go on"]);
    expect(await next({ as: "other", id: "2" })).toMatch(/You build things.*First brief.*Thinking aloud.*Go on/s);

    await ask([user("Second brief")], { task: "vex.checks", stage: "s2" });
    const second = await next({ task: "alba,vex" });
    expect(second).toMatch(/SYSTEM: the same as in request 1.*write_file: as in request 1.*Second brief/s);
    expect(second).toMatch(/stage s2, turn 1.*answer 3 --as me --task alba,vex$/s);
    expect(second).not.toContain("You build things");
  });

  test("pages a long request without losing a line", async () => {
    const { dir, ask, next } = await openRelay();
    await ask([user(Array.from({ length: 6000 }, (_, i) => `line ${i}`).join("\n"))]);
    const page = (number) => tell(dir, { verb: "page", id: "1", as: "me", number });
    const pages = [await next(), await page(2), await page(3)];
    expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(28_000);
    expect(pages.join("\n").match(/^line \d+$/gm)).toHaveLength(6000);
  });

  test("gives a client that went away its answer when it asks again", async () => {
    const { dir, ask, next, answer } = await openRelay();
    const client = new AbortController();
    await ask([user("Brief")], { signal: client.signal });
    await next();
    client.abort();
    await expect.poll(() => tell(dir, { verb: "pending" })).toMatch(/^0 waiting/);
    await answer("1", '@@call submit {"notes": []}');
    expect(await (await ask([user("Brief")])).text()).toMatch(/submit.*message_stop/s);
  });
});

describe("a reply", () => {
  test("needs no escaping", () => {
    const source =
      'Done.\n@@call write_file\n@@text path\na.js\n@@file content\nsay("\\n");\n@@ -1 +1 @@\n\\@@call x\n@@call submit\n@@text notes.0.text\none\n\ntwo\n';
    const expected = {
      text: "Done.",
      calls: [
        { name: "write_file", input: { path: "a.js", content: 'say("\\n");\n@@ -1 +1 @@\n@@call x\n' } },
        { name: "submit", input: { notes: [{ text: "one\n\ntwo" }] } },
      ],
    };
    expect(readReply(source, TOOLS)).toEqual(expected);
    expect(readReply(source.replaceAll("\n", "\r\n"), TOOLS)).toEqual(expected);
    expect(readReply(JSON.stringify(expected), TOOLS)).toEqual(expected);
  });

  test.each([
    ["", /empty/],
    ["@@call run {}", /no tool run/],
    ["@@call submit {notes}", /submit is not valid JSON/],
    ["@@file content\nx", /before any @@call/],
    ["@@call write_file\n@@text path a.js\n", /next line/],
    ['@@call write_file {"path": "a"}\n@@text path\nb', /given twice/],
    ['@@call submit {"notes": [], "extra": 1}', /additional properties extra/],
  ])("%j is refused with its cause", (source, cause) => {
    expect(() => readReply(source, TOOLS)).toThrow(cause);
  });
});
