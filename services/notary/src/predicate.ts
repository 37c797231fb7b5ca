import {
  BASELINE_FLOOR,
  type BuildPredicate,
  type CheckReport,
  type FloorRecord,
  isInherited,
  type Plan,
  ProvenCheck,
} from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";

/** What is signed. A floor counts as proven only by checks that passed on the very files that the receipt covers. */
export async function predicateOf(
  { goal, order, stage }: StageContext<"notary.seal">,
  plan: Plan,
): Promise<BuildPredicate> {
  const { trunk, floors, proof } = stage.input;
  const report = proof ? await goal.artifacts.json<CheckReport>(proof) : undefined;
  const describe = async ({ id, title, status, reason, iterations, rescued, disputes, amended }: FloorRecord) => {
    const checks = (report?.checks ?? []).filter(({ floor }) => floor === id).map((check) => ProvenCheck.parse(check));
    return {
      ...{ id, title, status, reason, iterations, rescued, checks, amended },
      proven: status === "live" && checks.length > 0 && checks.every((check) => check.status === "passed"),
      criteria: plan.floors.find((floor) => floor.id === id)?.acceptance ?? [],
      disputes: await Promise.all(
        disputes.map(async (dispute) => ({ ...dispute, claim: await goal.artifacts.note(dispute.claim) })),
      ),
    };
  };
  const earlier = report?.checks.filter(({ floor }) => floor === BASELINE_FLOOR || isInherited(floor)) ?? [];
  return {
    ...(earlier.length > 0 && {
      earlier: earlier.map((check) => ({ floor: check.floor, ...ProvenCheck.parse(check) })),
    }),
    goal: {
      id: goal.id,
      kind: order.kind,
      text: order.text,
      status: floors.every(({ status }) => status === "live") ? "met" : "blocked",
    },
    commit: trunk.commit,
    signedAt: new Date().toISOString(),
    sandbox: report?.sandbox ?? null,
    models: await modelsOf(goal),
    replayed: order.replay !== undefined,
    requiredKeys: plan.requiredKeys,
    rules: await goal.artifacts.rules(trunk),
    floors: await Promise.all(floors.map(describe)),
  };
}

// The ledger would miss a model that costs nothing.
export async function modelsOf({ events }: StageContext["goal"]): Promise<string[]> {
  const replies = (await events.all()).filter(({ type }) => type === "model.replied");
  return [...new Set(replies.map(({ data }) => String(data?.model)))].sort();
}
