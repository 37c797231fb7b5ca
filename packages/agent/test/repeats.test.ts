import { expect, test } from "vitest";
import { Conversation } from "../src/loop/conversation.ts";

/** One reply for each call, each of which leaves different files. Only `run` fails. */
function repeatsAfter(...names: string[]) {
  const entries = names.flatMap((name, index) => [
    { type: "reply", stop: "done", usage: {}, message: { role: "assistant", calls: [{ name, input: {} }] } },
    { type: "result", failed: name === "run", snapshot: { commit: `${index}` }, result: { isError: false } },
  ]);
  return new Conversation(entries).mostRepeats;
}

test("a failing command is a repeat even if it changes files, unless other work came between", () => {
  expect(repeatsAfter("run", "run", "run")).toBe(3);
  expect(repeatsAfter("run", "edit_file", "run", "edit_file", "run")).toBe(1);
});
