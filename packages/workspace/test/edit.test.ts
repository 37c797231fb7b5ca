import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdit } from "../src/index.ts";

test.each([
  ["CRLF", "a\r\nb\r\n", "a\nb", "a\nx\nb", "a\r\nx\r\nb\r\n"],
  ["mixed line ends", "a\r\nb\nc\r\nd", "a\nb\nc\nd", "A\nb\nc\nD", "A\r\nb\nc\r\nD"],
  ["a BOM", "\ufeffa\n", "\ufeffa", "b", "\ufeffb\n"],
  ["trailing spaces", "a  \nb\t\nc \n", "a\nb\nc", "a\nB\nc", "a  \nB\t\nc \n"],
  ["typography", "say “hi” – 1\u00a0x", 'say "hi" - 1 x', 'say "ho" - 1 x', "say “ho” – 1\u00a0x"],
  ["decomposed accents", "cafe\u0301 1", "café 1", "café 2", "cafe\u0301 2"],
  ["an exact match over a loose one", "'a' ‘a’", "'a'", "b", "b ‘a’"],
  ["dollar signs and emoji", "x 😀", "x 😀", "$& 😁", "$& 😁"],
])("an edit copes with %s", (_, file, oldText, newText, result) => {
  expect(applyEdit(Buffer.from(file), oldText, newText).toString()).toBe(result);
});

test("a Latin-1 file stays Latin-1, however it was shown", () => {
  const file = Buffer.from("café = 1\n", "latin1");
  expect(applyEdit(file, "café = 1", "café = é").toString("latin1")).toBe("café = é\n");
  expect(applyEdit(file, "caf\ufffd = 1", "caf\ufffd = 2").toString("latin1")).toBe("café = 2\n");
  expect(() => applyEdit(file, "1", "→")).toThrow(/not UTF-8/);
});

test.each([
  ["a\nb\na\n", "a", "c", /matches 2 places \(see line 1, 3\)/],
  ["aaa", "aa", "c", /matches 2 places/],
  ["a", "b", "c", /not in the file\./],
  ["\tif a:\n\t\tb", "  if a:\n    b", "c", /indentation/],
  ["a", "", "c", /empty/],
  ["a", "a", "a", /the same/],
])("editing %j at %j is refused", (file, oldText, newText, reason) => {
  expect(() => applyEdit(Buffer.from(file), oldText, newText)).toThrow(reason);
});

test("changing one word changes no other byte, whatever context is quoted", async () => {
  const line = fc.record({
    text: fc.string({ unit: fc.constantFrom("a", " ", "é", "ß", "(", "$", "\t") }),
    end: fc.constantFrom("\n", "\r\n", "  \n", "\t\r\n"),
  });
  const format = fc.constantFrom(["utf8", ""], ["utf8", "\ufeff"], ["latin1", ""]) as fc.Arbitrary<["utf8", string]>;
  const property = fc.property(
    fc.array(line),
    fc.array(line),
    format,
    fc.boolean(),
    (above, below, [encoding, bom], trim) => {
      const join = (lines: typeof above) => lines.map(({ text, end }) => text + end).join("");
      const file = (word: string) => Buffer.from(`${bom}${join(above)}${word}\n${join(below)}`, encoding);
      const quote = (word: string) => {
        const shown = file(word).toString().replaceAll("\r", "");
        return trim ? shown.replace(/[ \t]+$/gm, "") : shown;
      };
      expect(applyEdit(file("OLD"), quote("OLD"), quote("NEWER"))).toEqual(file("NEWER"));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

test("an exact edit equals a plain replacement", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "é", "😀", "😁"), maxLength: 30 });
  const property = fc.property(text, text, text, text, (head, oldText, newText, tail) => {
    const edited = applyEdit(Buffer.from(`${head}<${oldText}${tail}`), `<${oldText}`, newText);
    expect(edited.toString()).toBe(head + newText + tail);
  });
  await fc.assert(property, { seed: 7, numRuns: 1000 });
});
