import { bulleted, InputError, oneLine, type TaskResult } from "@floorforge/contracts";
import type { Artifacts } from "@floorforge/store";
import { z } from "zod";

export const Verdict = z.object({
  verdict: z.enum(["approve", "reject"]),
  issues: z
    .array(z.string())
    .default([])
    .describe("Each defect: where it is, what goes wrong, and what would mend it."),
});

export const VerdictWithCause = Verdict.extend({
  cause: z
    .enum(["code", "research", "checks"])
    .nullable()
    .default(null)
    .describe(
      "What must change. code: the implementation. research: the approach. checks: the tests. Null to approve.",
    ),
});

export async function acceptVerdict(
  { verdict, issues, cause = null }: z.infer<typeof Verdict> & Partial<z.infer<typeof VerdictWithCause>>,
  artifacts: Artifacts,
): Promise<TaskResult<"vex.gate2">> {
  const approved = verdict === "approve";
  const concrete = issues.filter((issue) => issue.trim());
  if (!approved && concrete.length === 0) throw new InputError("A rejection needs at least one concrete issue.");
  const summary = approved ? "approved" : oneLine(concrete.join(" "), 300);
  return {
    approved,
    cause: approved ? null : (cause ?? "code"),
    summary,
    remarks: approved ? concrete.map((issue) => oneLine(issue, 500)) : [],
    note: await artifacts.put(bulleted(concrete)),
  };
}
