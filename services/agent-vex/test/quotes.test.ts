import { expect, test } from "vitest";
import { spellOut } from "../src/exam/quotes.ts";

const GOAL =
  "Orders rest.\r\n\r\nA `FOK` order enters only if\r\nit trades whole. Hidden quantity counts. Orders rest. Say “wait … more”.";

test.each([
  [
    "a fok order enters … hidden quantity counts",
    "A `FOK` order enters only if\r\nit trades whole. Hidden quantity counts.",
  ],
  ["Hidden quantity ... Orders rest.", "Hidden quantity counts. Orders rest."],
  ["Orders rest … more", "Orders rest. Say “wait … more”."],
  ["Use … JSON", "Use SQLite, not JSON"],
])("%s is spelled out", (quote, passage) => expect(spellOut(quote, [GOAL, "Use SQLite, not JSON"])).toBe(passage));

test.each(["Orders rest.", "wait … more", "Hidden quantity … FOK order", "Order … counts for nothing", "( … )"])(
  "%s stays as it is",
  (quote) => expect(spellOut(quote, [GOAL])).toBe(quote),
);
