import type { Goal, PlanFile } from "@floorforge/contracts";
import { forecastSentence } from "@floorforge/contracts/forecast-words";
import { indented } from "./format.ts";
import { paint, printable, printableLine } from "./output.ts";

export function planLines(plan: PlanFile, stream?: NodeJS.WriteStream): string[] {
  const floors = plan.floors.flatMap(({ id, title, description, dependsOn, acceptance }, index) => [
    paint("bold", printableLine(`${index + 1}. ${id}: ${title}`), stream) +
      (dependsOn.length > 0 ? printableLine(`, after ${dependsOn.join(", ")}`) : ""),
    indented(printable(description).trim(), 3),
    ...acceptance.map((criterion) => {
      const { text, proof } = typeof criterion === "string" ? { text: criterion, proof: "real" } : criterion;
      return `   - ${printableLine(text, 2000)}${proof === "real" ? "" : ` (${proof})`}`;
    }),
    "",
  ]);
  return [...(plan.summary ? [printable(plan.summary).trim(), ""] : []), ...floors, ...keyLines(plan)];
}

export const keyLines = ({ requiredKeys }: PlanFile): string[] =>
  requiredKeys.length > 0 ? [`Keys that you must supply: ${printableLine(requiredKeys.join(", "), 2000)}`] : [];

export const forecastLines = ({ forecast, budgetUsd }: Goal): string[] =>
  forecast ? [forecastSentence(forecast, budgetUsd)] : [];
