import { z } from "zod";
import { formatVersion } from "./formats.ts";
import { Recipe } from "./snapshot.ts";

export const MAX_FLOORS = 50;

export const Criterion = z.object({
  text: z.string().trim().min(1).describe("One observable behaviour, with concrete inputs and results."),
  proof: z
    .enum(["real", "simulated", "manual"])
    .default("real")
    .describe(
      "real: checked as it is. simulated: against a local fake of an outside service. manual: left to the user.",
    ),
});
export type Criterion = z.infer<typeof Criterion>;

export const PlannedFloor = z.object({
  id: z.string().describe("Short and unique: letters, digits, hyphens and underscores."),
  title: z.string().trim().min(1),
  description: z.string().describe("What to build, and the files that this floor owns."),
  interfaces: z
    .string()
    .default("")
    .describe("The exact names, signatures and formats that it offers to other floors."),
  dependsOn: z.array(z.string()).default([]),
  acceptance: z.array(Criterion),
  research: z
    .array(z.string())
    .default([])
    .describe("Questions that only the web can answer, such as a library's present API. Usually none."),
  refactor: z.boolean().default(false).describe("True only when the floor adds no behaviour."),
});
export type PlannedFloor = z.infer<typeof PlannedFloor>;

export const Plan = Recipe.extend({
  summary: z.string().default("").describe("The stack, the design and the conventions that all floors follow."),
  skeletonTest: z
    .string()
    .nullable()
    .default(null)
    .describe("Runs the skeleton's trivial test and writes JUnit XML to $FORGE_REPORT. Null without a skeleton."),
  howToRun: z.string().nullable().default(null).describe("The commands with which a user starts the finished program."),
  requiredKeys: z.array(z.string()).default([]).describe("Environment variables for keys that the user must supply."),
  floors: z.array(PlannedFloor),
});
export type Plan = z.infer<typeof Plan>;

/** A plan as a model submits it. A floor that is silent on its dependencies may have some, so it must say. */
export const ProposedPlan = Plan.extend({
  floors: z.array(
    PlannedFloor.extend({ dependsOn: z.array(z.string(), "must list the floors that it needs, or be []") }),
  ),
});

const WrittenCriterion = z.union([z.string().trim().min(1), Criterion], {
  error: 'must be text, or { "text": …, "proof": "real", "simulated" or "manual" }',
});

export const tooManyFloors = (count: number): string => `The plan has ${count} floors; the limit is ${MAX_FLOORS}.`;

/** Refuses a list that is too long before any floor of it is read. */
function countFloors(floors: unknown, context: z.RefinementCtx): unknown {
  if (Array.isArray(floors) && floors.length > MAX_FLOORS) context.addIssue(tooManyFloors(floors.length));
  return floors;
}

/** A plan as `plan -o` saves it and a user edits it: a criterion may be plain text, and the skeleton is inline. */
export const PlanFile = Plan.extend({
  version: formatVersion("The plan file", 1).default(1),
  goal: z.string().optional(),
  setup: z.string().default(""),
  setupInputs: z.array(z.string()).default([]),
  smoke: z.string().default(""),
  floors: z.preprocess(countFloors, z.array(PlannedFloor.extend({ acceptance: z.array(WrittenCriterion) }))),
  skeleton: z.record(z.string(), z.string()).default({}),
});
export type PlanFile = z.infer<typeof PlanFile>;

export function planOf(file: PlanFile): Plan {
  const floors = file.floors.map((floor) => ({
    ...floor,
    acceptance: floor.acceptance.map((item) => (typeof item === "string" ? { text: item } : item)),
  }));
  return Plan.parse({ ...file, floors });
}

/** As much of a floor as a workflow needs. */
export const FloorOutline = z.object({
  id: z.string(),
  title: z.string(),
  dependsOn: z.array(z.string()),
  refactor: z.boolean(),
  hasQuestions: z.boolean().optional(),
});
export type FloorOutline = z.infer<typeof FloorOutline>;

export const outlineOf = ({ floors }: Pick<Plan, "floors">): FloorOutline[] =>
  floors.map((floor) => FloorOutline.parse({ ...floor, hasQuestions: floor.research.some((text) => text.trim()) }));

const gist = (criterion: string) =>
  criterion
    .replace(/^\[(real|simulated|manual)\]/, "")
    .replace(/[\s`"'“”‘’]+|\.$/g, "")
    .toLowerCase();

/** Whether a check's criterion is the plan's, allowing for how a model copies text. */
export const sameCriterion = (a: string, b: string): boolean => gist(a) === gist(b);

/** Takes floors out of a plan, and out of what the others depend on. */
export function withoutFloors<Floor extends { id: string; dependsOn: string[] }>(
  floors: Floor[],
  ids: string[],
): Floor[] {
  const stays = (id: string) => !ids.includes(id);
  return floors.filter(({ id }) => stays(id)).map((floor) => ({ ...floor, dependsOn: floor.dependsOn.filter(stays) }));
}
