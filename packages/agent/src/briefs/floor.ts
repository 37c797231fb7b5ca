import { type FloorBrief, isConfiguration, type PlannedFloor, type Snapshot } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import type { Brief } from "../task.ts";
import { describeChecks } from "./checks.ts";
import { fileSections } from "./files.ts";
import { describePlan, describeRecipe, planInPaper } from "./plan.ts";
import { filesSection, notes, section } from "./sections.ts";

const LISTED_LOCKS = 150;

/** The context of any stage on a floor. */
export type FloorContext = Pick<StageContext, "goal" | "repo"> & { stage: { floor?: string; input: FloorBrief } };

export const plannedFloors = async ({ goal, stage }: FloorContext): Promise<PlannedFloor[]> =>
  (await goal.artifacts.plan(stage.input.plan)).floors;

export async function plannedFloor(context: FloorContext): Promise<PlannedFloor> {
  const { stage } = context;
  const floor = (await plannedFloors(context)).find(({ id }) => id === stage.floor);
  if (!floor) throw new Error(`The plan has no floor ${stage.floor}`);
  return floor;
}

/** The plan, all that came before it, the floor's research and its history, each whole; then what the task adds. */
export async function floorBrief(
  context: FloorContext,
  ...added: (string | string[] | Promise<string | string[]>)[]
): Promise<Brief> {
  const { floor, input } = context.stage;
  const [plan, premises, past, more] = await Promise.all([
    context.goal.artifacts.plan(input.plan),
    notes(context, input.premises),
    notes(context, [...input.research, ...input.history]),
    Promise.all(added),
  ]);
  const isInPaper = premises.some((paper) => paper.includes(planInPaper(plan)));
  return {
    shared: [...premises, section("The plan", isInPaper ? "It is the build order above." : describePlan(plan))],
    own: [section("Your floor", `You work on floor "${floor}" of the plan, and on no other.`), ...past, ...more.flat()],
  };
}

/** The project as it stands: its files, its commands, its checks and what is locked. */
export async function projectSections(
  context: FloorContext | Pick<StageContext<"elira.design" | "elira.outline" | "vex.exam">, "goal" | "repo" | "stage">,
  snapshot: Snapshot,
): Promise<string[]> {
  const { input } = context.stage;
  const floors = "research" in input ? (await context.goal.artifacts.plan(input.plan)).floors : [];
  const { recipe, checks, locked } = await context.goal.artifacts.rules(snapshot);
  const unlisted = locked.length > LISTED_LOCKS ? [`[and ${locked.length - LISTED_LOCKS} more]`] : [];
  return [
    await filesSection(context, snapshot.commit),
    section("The project's commands", describeRecipe(recipe)),
    ...(checks.length > 0 ? [section("The checks, by command", describeChecks(checks, floors))] : []),
    ...(locked.length > 0
      ? [section("Locked test files", [...locked.slice(0, LISTED_LOCKS), ...unlisted].join("\n"))]
      : []),
  ];
}

/** What has been written since `base`, code before tests, if it is small and not among the essential files already. */
export async function writtenSections(
  { goal, repo, stage }: FloorContext,
  base: Snapshot,
  now: Snapshot,
  wanted: "tests" | "code and tests",
): Promise<string[]> {
  const [{ locked }, changed] = await Promise.all([
    goal.artifacts.rules(now),
    repo.changedPaths(base.commit, now.commit),
  ]);
  const paths = changed.map(({ path }) => path).filter((path) => !stage.input.essentials?.includes(path));
  const code = paths.filter((path) => wanted !== "tests" && !locked.includes(path) && !isConfiguration(path));
  const shown = [code, paths.filter((path) => locked.includes(path))].map((some) =>
    fileSections({ repo }, now.commit, some),
  );
  return (await Promise.all(shown)).flat();
}
