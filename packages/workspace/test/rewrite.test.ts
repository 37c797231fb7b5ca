import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdit, rewrite, textFormOf } from "../src/index.ts";

test.each([
  ["mixed line ends", "a\r\nb\nc\r\nd\n", "a\nx\nb\nC\nd\n", "a\r\nx\r\nb\nC\r\nd\n"],
  ["LF", "a\n", "b\r\n", "b\n"],
  ["a BOM", "\ufeffa", "\ufeffb", "\ufeffb"],
  ["no line end", "a", "b\r\n", "b\r\n"],
])("a rewrite keeps %s", (_, file, text, result) => {
  expect(rewrite(Buffer.from(file), text).toString()).toBe(result);
});

test("big-endian UTF-16 is edited as text", () => {
  const file = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16();
  expect(applyEdit(file("één\r\nb\r\n"), "één\nb", "😀\nc\nb")).toEqual(file("😀\r\nc\r\nb\r\n"));
});

test("a file rewritten with the text that it shows keeps every byte", async () => {
  const piece = fc.constantFrom("a", "\n", "\r\n", "\xe9", "\x81", "\x93", "\xc3\xa9");
  const property = fc.property(fc.string({ unit: piece }), (bytes) => {
    const file = Buffer.from(bytes, "latin1");
    expect(rewrite(file, textFormOf(file).text.replaceAll("\r\n", "\n"))).toEqual(file);
  });
  await fc.assert(property, { seed: 8, numRuns: 500 });
});
