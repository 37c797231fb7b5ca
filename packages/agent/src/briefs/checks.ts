import { bulleted, type FloorCheck, type PlannedFloor, sameCriterion } from "@floorforge/contracts";

/** A criterion that the brief's plan spells out goes by its number there. */
export function nameCheck({ floor, criterion }: FloorCheck, floors: PlannedFloor[]): string {
  const acceptance = floors.find(({ id }) => id === floor)?.acceptance ?? [];
  const number = acceptance.findIndex(({ text }) => sameCriterion(text, criterion)) + 1;
  return `[${floor}] ${number > 0 ? `criterion ${number}` : criterion}`;
}

/** Each command once, above the checks that share it. */
export const describeChecks = (checks: FloorCheck[], floors: PlannedFloor[] = []): string =>
  [...Map.groupBy(checks, ({ command }) => command)]
    .map(([command, sharing]) => {
      const lines = sharing.map((check) => `${nameCheck(check, floors)}; tests: ${JSON.stringify(check.tests)}`);
      return `$ ${command}\n${bulleted(lines)}`;
    })
    .join("\n\n");
