import { nodeTest, plan, reply, submit, turns, write } from "@floorforge/testkit/project";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build } = scenarios({ without: ["trials"] });

const [ink] = plan(["ink"]).floors;
const planOf = (...floors) => ({ ...plan([]), floors });

test.concurrent.for([
  ["no floors", planOf(), /no floors|empty/i],
  ["an unknown dependency", planOf({ ...ink, dependsOn: ["ghost"] }), /ghost/],
  ["a repeated id", planOf(ink, ink), /"ink".*(twice|repeated|more than once)|(twice|repeated).*"ink"/i],
  ["a cycle", planOf({ ...ink, dependsOn: ["b"] }, { ...ink, id: "b", dependsOn: ["ink"] }), /cycle/i],
])("a plan with %s goes back to Elira with the reason", async ([, bad, reason]) => {
  const { goal, calls } = await build(["ink"], {
    "elira.plan": ({ attempt }) => (attempt === 1 ? reply(submit(bad)) : undefined),
  });
  expect(goal.status).toBe("met");
  const [first, second] = calls("elira.plan");
  expect(second.text.slice(first.text.length)).toMatch(reason);
});

test.concurrent("a floor that leaves out dependsOn goes back to Elira", async () => {
  const silent = planOf({ ...ink, dependsOn: undefined });
  const { goal, calls } = await build(["ink"], {
    "elira.plan": (call) => turns(call, [submit(silent)], [submit(planOf(ink))]),
  });
  expect(goal.status).toBe("met");
  expect(calls("elira.plan")[1].results).toContain("dependsOn: must list");
});

test.concurrent("after three bad plans the goal fails, and nothing else is paid for", async () => {
  const { goal, stages } = await build(["ink"], { "elira.plan": () => reply(submit(planOf())) });
  expect(goal).toMatchObject({ status: "failed", reason: expect.stringMatching(/no floors|empty/i) });
  expect([stages("elira.plan"), stages("alba.research")]).toEqual([3, 0]);
});

test.concurrent("a submit with wrong types is asked for again, a bounded number of times", async () => {
  const { goal, calls } = await build(["ink"], {
    "elira.plan": () => reply(submit({ ...plan([]), floors: "three" })),
  });
  expect(goal.status).toBe("failed");
  expect(calls("elira.plan")[1].results).toMatch(/floors.*array/);
  expect(calls("elira.plan")).toHaveLength(3 * 4);
});

test.concurrent("a skeleton becomes the first commit only once its test shows up in a report", async () => {
  const trivial = 'import { test } from "node:test";\ntest("starts", () => {});\n';
  const { goal, stages, clone } = await build(["ink"], {
    "elira.plan": (call) =>
      turns(call, [
        write("test/start.test.mjs", trivial),
        submit({
          ...plan(["ink"]),
          setup: "mkdir -p vendor",
          skeletonTest: call.attempt === 1 ? "true" : nodeTest("test/start.test.mjs"),
        }),
      ]),
  });
  expect([goal.status, stages("elira.plan")]).toEqual(["met", 2]);
  const { git } = await clone();
  expect(await git("ls-tree", "-r", "--name-only", "HEAD~2")).toBe("test/start.test.mjs");
  expect(await git("rev-list", "--count", "HEAD")).toBe("3");
});
