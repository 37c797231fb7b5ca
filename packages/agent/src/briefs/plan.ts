import { bulleted, type Plan, type PlannedFloor, type Recipe } from "@floorforge/contracts";

export const describeRecipe = ({ setup, setupInputs, prepare, tools, smoke, packages }: Recipe): string =>
  bulleted([
    `setup: ${setup || "(none)"}`,
    `setupInputs: ${setupInputs.join(", ") || "(none)"}`,
    ...(prepare ? [`prepare: ${prepare}`] : []),
    ...(tools?.length ? [`tools: ${tools.join(", ")}`] : []),
    `smoke: ${smoke || "(none)"}`,
    ...(packages?.length ? [`system packages: ${packages.join(", ")}`] : []),
  ]);

function describeFloor({ id, title, description, interfaces, dependsOn, acceptance, refactor }: PlannedFloor): string {
  return [
    `## Floor ${id}: ${title}`,
    `Depends on: ${dependsOn.join(", ") || "nothing"}${refactor ? ". A refactor: it adds no behaviour" : ""}.`,
    description,
    interfaces && `Interfaces:\n${interfaces}`,
    `Acceptance criteria:\n${acceptance.map(({ text, proof }, index) => `${index + 1}. [${proof}] ${text}`).join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const describePlan = (plan: Plan): string => describe(plan, plan.floors.map(describeFloor));

/** The same, under a heading of a feature's architecture paper. */
export const planInPaper = (plan: Plan): string => describePlan(plan).replace(/^## Floor /gm, "#### Floor ");

/** All that the exam may know of a plan: how to reach the program, and not what the floors must do. */
export const describeInterfaces = (plan: Plan): string =>
  describe(
    plan,
    plan.floors.map(({ interfaces }) => interfaces),
  );

const describe = (plan: Plan, floors: string[]): string =>
  [
    plan.summary,
    plan.skeletonTest && `The skeleton's test runs, and reports, with: ${plan.skeletonTest}`,
    plan.howToRun && `A user runs the result with: ${plan.howToRun}`,
    plan.requiredKeys.length > 0 && `Keys that the user must supply: ${plan.requiredKeys.join(", ")}`,
    ...floors,
  ]
    .filter(Boolean)
    .join("\n\n");
