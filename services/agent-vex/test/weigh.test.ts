import { InputError } from "@floorforge/contracts";
import { expect, test } from "vitest";
import { Claim, weigh } from "../src/review/weigh.ts";

const evidence = {
  premises: "- **R1** Amounts are `whole cents`.\n**Q2** Round how?",
  async read(path) {
    if (path !== "pay.js") throw new InputError("There is no such file.");
    return Buffer.from("one\ntwo\nthree");
  },
};

test.each([
  [{ bug: true }, undefined],
  [{ contradicts: "Q2: the user said up" }, undefined],
  [{ contradicts: "“amounts are whole cents”" }, undefined],
  [{ bug: true, confidence: 79 }, "confidence 79 is under 80"],
  [{ bug: true, line: null }, "it gives no file and line"],
  [{ bug: true, line: 4 }, "there is no such file and line"],
  [{ bug: true, file: "invented.js" }, "there is no such file and line"],
  [{}, expect.stringMatching(/names no requirement/)],
  [{ contradicts: "R10" }, expect.stringMatching(/names no requirement/)],
  [{ contradicts: "good style, in general" }, expect.stringMatching(/names no requirement/)],
])("a claim with %j", async (fields, dropped) => {
  const claim = Claim.parse({
    confidence: 80,
    file: "pay.js",
    line: 3,
    problem: "Wrong.",
    remedy: "Mend it.",
    ...fields,
  });
  expect((await weigh(claim, evidence)).dropped).toEqual(dropped);
});
