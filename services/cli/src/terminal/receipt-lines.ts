import type { Verification } from "@floorforge/verification";
import { count, indented, table } from "./format.ts";
import { REPLAY_NOTICE } from "./goal-lines.ts";
import { paint, printable, printableLine } from "./output.ts";
import { proofLines } from "./proof-lines.ts";

type Floor = NonNullable<Verification["receipt"]>["floors"][number];

const SHOWN_OUTPUT = 1500;

function floorRow({ id, proven, status, reason, checks, criteria }: Floor): string[] {
  const share = (proof: string) => criteria.filter((criterion) => criterion.proof === proof).length;
  const caveats = ["simulated", "manual"].flatMap((proof) => (share(proof) ? [`${share(proof)} ${proof}`] : []));
  const detail = proven
    ? `${count(checks.length, "check")} passed${caveats.length > 0 ? `; criteria: ${caveats.join(", ")}` : ""}`
    : status === "live"
      ? "not all of its checks passed on these files"
      : `${status}: ${reason ?? "no reason given"}`;
  return [printableLine(id), proven ? paint("green", "PROVEN") : paint("red", "NOT PROVEN"), printableLine(detail)];
}

const rerunLines = (run: Verification["details"]["run"]): string[] =>
  run
    ? [
        `Run again in ${run.backend}: ${run.passed} of ${count(run.of, "check")} passed.`,
        ...run.outputs.map((output) => indented(printable(output.slice(-SHOWN_OUTPUT)).trim())),
      ]
    : ["The receipt holds no check to run again."];

/** What the receipt claims, and how its checks fared if they were run again. */
export function receiptLines({ receipt, rerun, details: { lack, run } }: Verification): string[] {
  if (!receipt) return [];
  const { goal, signedAt, floors, summary, replayed } = receipt;
  return [
    printableLine(`Goal ${goal.id}, ${goal.status} at ${signedAt}: ${goal.text}`, 160),
    ...table(floors.map(floorRow)).map((line) => indented(line)),
    ...proofLines(summary),
    ...(lack ? [printableLine(lack, 4000)] : []),
    ...(replayed ? [REPLAY_NOTICE] : []),
    ...(rerun ? rerunLines(run) : []),
  ];
}
