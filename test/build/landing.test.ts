import {
  builds,
  check,
  nodeTest,
  plan,
  run,
  source,
  sourcePath,
  submit,
  turns,
  write,
} from "@floorforge/testkit/project";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build } = scenarios({ without: ["trials", "exam"] });

const SIDE_BY_SIDE = ["ink", "north", "south"];
const own = ({ floor }) => write(sourcePath(floor), source(floor));
const manifest = (...names) => write("package.json", `{\n  "keywords": ${JSON.stringify(names)}\n}\n`);

/** A project whose setup derives its lock file from the manifest, as a package manager would. */
const withManifest = {
  "elira.plan": (call) =>
    turns(call, [
      manifest(),
      write("test/start.test.mjs", 'import { test } from "node:test";\ntest("starts", () => {});\n'),
      submit({
        ...plan(SIDE_BY_SIDE),
        setup: "cp package.json package-lock.json",
        setupInputs: ["package.json", "package-lock.json"],
        skeletonTest: nodeTest("test/start.test.mjs"),
      }),
    ]),
  "david.build": (call) => (call.floor === "ink" ? undefined : builds(call, own(call), manifest(call.floor))),
};

test.concurrent("two floors that change one line of a manifest are merged by Steven and checked again", async () => {
  const { goal, calls, clone } = await build(SIDE_BY_SIDE, {
    ...withManifest,
    "steven.fix": (call) => builds(call, manifest("north", "south")),
  });
  expect(goal.floors).toMatchObject(Array(3).fill({ status: "live", iterations: 1 }));
  expect(calls("steven.fix")[0].text).toContain("conflicts with floors that landed first, in package.json.");
  expect(JSON.parse(await (await clone()).read("package-lock.json")).keywords).toEqual(["north", "south"]);
});

test.concurrent("a conflict that stays blocks its floor with the reason, and never reaches the trunk", async () => {
  const { goal, stages, clone } = await build(SIDE_BY_SIDE, { ...withManifest, "steven.fix": (call) => builds(call) });
  expect(goal.floors.filter(({ status }) => status === "blocked")).toMatchObject([
    { reason: expect.stringContaining("3 repairs of its landing") },
  ]);
  expect(stages("steven.fix")).toBe(3);
  expect(JSON.parse(await (await clone()).read("package.json")).keywords).toHaveLength(1);
});

test.concurrent("a file that meets a folder in a merge does not land under git's name for it", async () => {
  const paths = { ink: "ink.txt", north: "notes", south: "notes/south.txt" };
  const { goal, clone } = await build(SIDE_BY_SIDE, {
    "david.build": (call) => builds(call, own(call), write(paths[call.floor], "A note\n")),
    "steven.fix": (call) => builds(call),
  });
  expect(goal.floors.find(({ status }) => status === "blocked").reason).toContain("a merge set this file aside");
  expect(await (await clone()).git("ls-files")).not.toContain("~");
});

test.concurrent("two floors that pass alone and fail together go back to Steven", async () => {
  const oneOnly = "test $(ls lib | wc -l) -le 2 || test -f ROOMY\n";
  const { goal, calls } = await build(SIDE_BY_SIDE, {
    "vex.checks": (call) => {
      const checks = [{ ...check(call.floor), command: `sh -e test/${call.floor}.sh`, tests: [] }];
      const exists = `grep -qF '":${call.floor}"' ${sourcePath(call.floor)}\n`;
      return turns(call, [write(`test/${call.floor}.sh`, exists + oneOnly), submit({ checks })]);
    },
    "steven.fix": (call) => builds(call, write("ROOMY", "")),
  });
  expect(goal.status).toBe("met");
  expect(calls("steven.fix")[0].text).toContain("fails once merged");
});

test.concurrent("a floor that breaks a live floor's check is blamed for it", async () => {
  const { goal, calls } = await build(["ink", "north"], {
    "david.build": (call) => (call.floor === "ink" ? undefined : builds(call, own(call), write("lib/ink.mjs", ""))),
    "steven.fix": (call) => builds(call, own({ floor: "ink" })),
  });
  expect(goal.floor.north).toMatchObject({ status: "live", iterations: 2 });
  expect(calls("steven.fix")[0].text).toContain("Check of floor ink");
});

test.concurrent("a conflict in a binary file never lands unresolved, though Steven and the reviewers pass over it", async () => {
  const { goal, clone } = await build(SIDE_BY_SIDE, {
    "david.build": (call) =>
      call.floor === "ink" ? undefined : builds(call, own(call), run(`printf '\\0${call.floor}' >logo.bin`)),
    "steven.fix": (call) => builds(call),
    ...approvedTogether(),
  });
  expect(goal.floors.find(({ status }) => status === "blocked").reason).toMatch(
    /logo\.bin~.*a merge set this file aside/,
  );
  expect(await (await clone()).read("logo.bin")).toBe(
    `\0${goal.floors.findLast(({ status }) => status === "live").id}`,
  );
});

/** Neither north nor south lands until both have been built on the same trunk. */
function approvedTogether() {
  const [built, both] = [new Set(), Promise.withResolvers()];
  return {
    "elira.approve": ({ floor }) => {
      if (floor !== "ink" && built.add(floor).size === 2) both.resolve();
      return floor === "ink" ? undefined : both.promise;
    },
  };
}
