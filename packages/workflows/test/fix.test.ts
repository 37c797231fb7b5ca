import { expect, test } from "vitest";
import { fixRefusal } from "../src/building/reopen-floor.ts";

const ended = (as) => ({ kind: "ended", as });

test.for([
  ["blocked", "roof depends on ground, which is blocked too. Fix that one first."],
  ["live", undefined],
])("a floor that was blocked before it had a base, above one that is %s", ([below, refusal]) => {
  const floors = [
    { id: "ground", dependsOn: [], evidence: [{ kind: "based" }, ended(below)] },
    { id: "wall", dependsOn: ["ground"], evidence: [] },
    { id: "roof", dependsOn: ["wall"], evidence: [{ kind: "wrote" }, ended("blocked")] },
  ];
  expect(fixRefusal({ floors }, { floor: "roof" })).toBe(refusal);
});
