import { bulleted } from "@floorforge/contracts";
import { z } from "zod";

const AREAS = ["security", "reliability", "cost", "maintenance"] as const;

export const Risk = z.object({
  area: z.enum(AREAS).nullable().default(null),
  severity: z
    .enum(["low", "medium", "severe"])
    .nullable()
    .default(null)
    .describe("severe: left alone, it loses data or money, lets an attacker in, or breaks a criterion."),
  risk: z.string().describe("What goes wrong on this floor, and when."),
  mitigation: z.string().describe("What the code does about it, put so that a test can observe it."),
});
type Risk = z.infer<typeof Risk>;

const SEVERE =
  "Vex writes a test for each of these mitigations, the builder puts them in, and gate 2 looks for them in the code.";

const describe = ({ area, severity, risk, mitigation }: Risk) =>
  `${area ?? "other"} (${severity ?? "not rated"}): ${risk}\n  Mitigation: ${mitigation.trim() || "none given"}`;

/** An area that Alba passed over is named as such, so that gate 1 can judge whether that was right. */
export function riskSections(risks: Risk[]): string[] {
  const severe = risks.filter(({ severity }) => severity === "severe");
  const passedOver = AREAS.filter((area) => !risks.some((risk) => risk.area === area));
  const others = [
    ...risks.filter((risk) => !severe.includes(risk)).map(describe),
    ...(passedOver.length > 0 ? [`Not assessed: ${passedOver.join(", ")}.`] : []),
  ];
  return [
    ...(severe.length > 0 ? [`## Severe risks\n\n${SEVERE}\n\n${bulleted(severe.map(describe))}`] : []),
    ...(others.length > 0 ? [`## Risks\n\n${bulleted(others)}`] : []),
  ];
}
