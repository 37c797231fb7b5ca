import { startForge } from "@floorforge/testkit/forge";
import { everyBuilder, plan, reply, script, shellChecks, submit } from "@floorforge/testkit/project";
import { afterAll, expect, test } from "vitest";

// The replies in `text` were written by SmolLM2-135M-Instruct, in small-model.test.ts.
const asText = (name, input) => ({ text: JSON.stringify({ name, arguments: input }, null, 2) });
const RAMBLING =
  "<section>\n<h2>The sandbox</h2>\n<p>\nA shell script that prints hello, and that runs only on the `setup` command.";
const FILES_AS_COMMANDS = {
  setup: "setup.json",
  setupInputs: ["setup.json"],
  smoke: "smoks.json",
  floors: [
    {
      id: "a",
      title: "a",
      description: "A test module that can be used to run the library",
      acceptance: [{ text: "$1", proof: "simulated" }],
      interfaces: "slim",
    },
  ],
  skeletonTest: "skeleton_test.js",
  requiredKeys: ["a"],
};
const HOLLOW_CHECK = asText("submit", { checks: [{ criterion: 1, command: "set", tests: ["smoke"] }] });
const FAILING_RUN = asText("run", { command: "setup", timeout_seconds: 5, discard: false });

let replies = {};
const forge = await startForge((call) => script(["ink"], replies)(call), { provider: "local", without: ["trials"] });
afterAll(() => forge[Symbol.asyncDispose]());

test("a model that only talks fails the goal, with the reason", async () => {
  replies = { "elira.plan": ({ turn }) => ({ text: RAMBLING, stop: turn % 2 ? "cut" : "done" }) };
  expect(await forge.build()).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("without calling a tool"),
  });
});

test("a plan that gives file names as commands is not built", async () => {
  const floors = FILES_AS_COMMANDS.floors.map((floor) => ({ ...floor, dependsOn: [] }));
  replies = { "elira.plan": () => asText("submit", { ...FILES_AS_COMMANDS, floors }) };
  expect(await forge.build()).toMatchObject({ status: "failed", floors: [], reason: expect.stringContaining("127") });
});

test("a check that cannot fail, and a command repeated in vain, block the floor before any builder is paid", async () => {
  replies = {
    "alba.research": () => asText("submit", { findings: "no", libraries: [], risks: [] }),
    "vex.gate1": () => asText("submit", { verdict: "approve", issues: ["create_ink_stamp()"] }),
    "vex.checks": ({ attempt }) => (attempt === 2 ? FAILING_RUN : HOLLOW_CHECK),
  };
  const goal = await forge.build({ plan: plan(["ink"]) });
  expect(goal.floor.ink).toMatchObject({
    status: "blocked",
    iterations: 0,
    reason: expect.stringContaining("No check fails"),
  });
});

test("builders that submit no work and dispute with nonsense are blocked, though every reviewer would approve", async () => {
  const empty = { summary: "The status is: 1", dispute: "The results are: [], [], [], [], [], [] (None)" };
  replies = {
    ...shellChecks,
    ...everyBuilder(() => asText("submit", empty)),
    "elira.dispute": () => reply(submit({ upheld: false, ruling: "The check stands." })),
  };
  expect((await forge.build()).floor.ink).toMatchObject({ status: "blocked", iterations: 5, rescued: true });
});
