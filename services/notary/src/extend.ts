import { EXAM_FLOOR, type PlannedFloor, type Snapshot, withoutFloors } from "@floorforge/contracts";
import type { StageContext, StageHandler } from "@floorforge/service";

/** Adds a floor to a plan, which workflows know only by its id. */
export const extendHandler: StageHandler<"notary.extend"> = {
  task: "notary.extend",
  async handle({ goal, stage }) {
    const { floor, exam, dropped = [] } = stage.input;
    const plan = await goal.artifacts.plan(stage.input.plan);
    const kept = withoutFloors(plan.floors, dropped);
    const extended = await goal.artifacts.putJson({ ...plan, floors: [...kept, floor] });
    return { finished: true, result: { plan: extended, tests: exam && (await takeOver(goal, exam, floor)) } };
  },
};

/** Makes the exam's checks of a floor's criteria that floor's own. */
async function takeOver({ artifacts }: StageContext["goal"], exam: Snapshot, floor: PlannedFloor): Promise<Snapshot> {
  const rules = await artifacts.rules(exam);
  const checks = rules.checks.map((check) =>
    check.floor === EXAM_FLOOR && floor.acceptance.some(({ text }) => text === check.criterion)
      ? { ...check, floor: floor.id }
      : check,
  );
  return { ...exam, rules: await artifacts.putJson({ ...rules, checks }) };
}
