import { startForge } from "@floorforge/testkit/forge";
import {
  nodeTest,
  plan,
  reply,
  run,
  script,
  shellChecks,
  submit,
  tool,
  turns,
  write,
} from "@floorforge/testkit/project";
import { type Measure, ms } from "../figures.ts";
import { build } from "../goals.ts";

const FLOORS = ["ink", "north"];
const RECIPE = { setup: "npm install", setupInputs: ["package.json", "package-lock.json"] };
const SKELETON = [
  write("package.json", JSON.stringify({ dependencies: { express: "5", lodash: "4" } })),
  write(".gitignore", "node_modules\n"),
  write("test/start.test.mjs", 'import { test } from "node:test";\ntest("starts", () => {});\n'),
  tool("set_commands", RECIPE),
];
const NEEDS_SETUP = run("test -d node_modules/express");

/** Times a command that needs the dependencies: in the plan, which installs them, and on the second floor. */
export const cachedSetup: Measure = async function* (backends) {
  for (const backend of backends) {
    const planned = submit({ ...plan(FLOORS), ...RECIPE, skeletonTest: nodeTest("test/start.test.mjs") });
    const model = script(FLOORS, {
      ...shellChecks,
      "elira.plan": (call) => turns(call, SKELETON, [NEEDS_SETUP], [planned]),
      "vex.gate2": ({ floor, turn }) => (floor === "north" && turn === 0 ? reply(NEEDS_SETUP) : undefined),
    });
    const latencyMs = 1000;
    await using forge = await startForge(model, { latencyMs, env: { FORGE_SANDBOX: backend } });
    await build(forge);
    const [first = 0, second = 0] = [forge.model.of("elira.plan"), forge.model.of("vex.gate2", "north")].map(
      (calls) => {
        const [asked, answered] = calls.slice(-2);
        if (!asked || !answered?.results.includes("Exit status 0")) throw new Error("The dependencies were missing");
        return answered.at - asked.at - latencyMs;
      },
    );
    yield {
      name: `A second floor's setup over the first, ${backend}`,
      value: second / first,
      atMost: 0.1,
      from: `${ms(second)} over ${ms(first)}`,
    };
  }
};
