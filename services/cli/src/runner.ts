import type { Runner } from "@floorforge/verification";
import { count } from "./terminal/format.ts";
import { note } from "./terminal/output.ts";

export const RUNNER: Runner = {
  async checks(given) {
    note(`Running ${count(given.rules.checks.length, "check")} again in a sandbox.`);
    return (await import("@floorforge/sandbox-runner/rerun")).rerunChecks(given);
  },
  async skill(given) {
    note(`Running ${count(given.task.example_inputs.length, "example")} again in a sandbox.`);
    return (await import("@floorforge/sandbox-runner/rerun-skill")).rerunSkill(given);
  },
};
