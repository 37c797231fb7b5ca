import { z } from "zod";
import { TestResult } from "./check-report.ts";
import type { Snapshot } from "./snapshot.ts";
import { Hold } from "./stages.ts";

/** An agent's `run`, on its way to the sandbox runner. */
export type RunOrder = {
  goalId: string;
  stageId: string;
  floor?: string | undefined;
  runId: string;
  snapshot: Snapshot;
  command: string;
  timeoutMs?: number | undefined;
  /** Whether the files that it changes join the tree, and which of them never do. */
  keep: boolean;
  locked: string[];
};

export const RunOutcome = z.object({
  commit: z.string(),
  exitCode: z.number(),
  output: z.string(),
  tests: z.array(TestResult),
  /** What the agent should know besides: a failed setup, a limit, files that were left out. */
  notices: z.array(z.string()),
  /** Why the changes to files could not be kept. */
  refusal: z.string().optional(),
});
export type RunOutcome = z.infer<typeof RunOutcome>;

/** Why a run gave no outcome. Its agent raises the fault as its own, so that the stage retries, waits or fails. */
export const RunFault = z.discriminatedUnion("fault", [
  z.object({ fault: z.enum(["transient", "lasting", "unexpected"]), message: z.string() }),
  z.object({ fault: z.literal("held"), hold: Hold }),
]);
export type RunFault = z.infer<typeof RunFault>;

/** What the runner tells agents about its sandbox. */
export const SandboxDescription = z.object({
  backend: z.string(),
  image: z.string(),
  tools: z.array(z.string()),
  limits: z.array(z.string()),
});
export type SandboxDescription = z.infer<typeof SandboxDescription>;
