import {
  type BuildPredicate,
  bulleted,
  type CheckReport,
  type Cost,
  clipMiddle,
  EXAM_FLOOR,
  type Forecast,
  fenced,
  type ProofSummary,
  type ProvenCheck,
  sameCriterion,
} from "@floorforge/contracts";
import { forecastText, minutes } from "@floorforge/contracts/forecast-words";
import { shares, usd } from "@floorforge/contracts/money-words";
import { latest } from "@floorforge/proof";
import { baselineSection } from "./baseline-report.ts";
import { paragraphs, plain } from "./markdown.ts";
import type { Picture } from "./screenshots.ts";
import { summarySections } from "./summary-report.ts";

type Floor = BuildPredicate["floors"][number];
type Facts = {
  predicate: BuildPredicate;
  summary: ProofSummary;
  howToRun: string | null;
  lastReports: Map<string, CheckReport>;
  pictures: Picture[];
  spentUsd: number;
  cost: Cost;
  forecast?: (Forecast & { since: string }) | undefined;
};

const LIMITS_OF_PROOF =
  "The checks and the exam were written by a model, and code that shares a process with its tests can lie to them. A passed check " +
  "shows that its command succeeded on these files, offline, and no more. `floorforge verify --rerun .` runs them again.";

const effortOf = ({ iterations, rescued }: Pick<Floor, "iterations" | "rescued">) =>
  `${iterations}${rescued ? " and Rescue" : ""}`;

/** `.forge/report.md`: the user's words with what became of each, and then each criterion with its check. */
export function writeReport({
  predicate,
  summary,
  howToRun,
  lastReports,
  pictures,
  spentUsd,
  cost,
  forecast,
}: Facts): string {
  const { goal, floors, sandbox, models, replayed, requiredKeys } = predicate;
  const row = ({ id, status, history, ...only }: Floor) =>
    `| ${plain(id)} | ${status.toUpperCase()} | ${(history ?? [only]).map(effortOf).join("; then a fix, ")} | ${usd(Object.hasOwn(cost.byFloor, id) ? (cost.byFloor[id] ?? 0) : 0)} |`;
  const byAgent = shares(cost.byAgent);
  return `${paragraphs(
    `# Report: the goal is ${goal.status}`,
    summarySections(summary),
    "## The floors",
    ["| Floor | Status | Iterations | Cost |", "|---|---|---|---|", ...floors.map(row)].join("\n"),
    bulleted([
      `Goal ${goal.id}, signed at ${predicate.signedAt}`,
      replayed
        ? "The models' replies were replayed from a recording; every command ran for real"
        : `Models: ${plain(models.join(", "))}`,
      `Cost: ${usd(spentUsd)}${byAgent ? ` (${byAgent})` : ""}`,
      ...(spentUsd > 0 ? [`Cost by task: ${shares(cost.byTask)}`] : []),
      ...(forecast ? [beside(forecast, spentUsd, predicate.signedAt)] : []),
      ...(cost.estimatedUsd > 0 ? [`Estimated, for calls that were cut short: ${usd(cost.estimatedUsd)}`] : []),
      ...(cost.unconfirmedUsd > 0 ? [`The most that they may have cost beyond that: ${usd(cost.unconfirmedUsd)}`] : []),
      ...(models.some((id) => id.startsWith("claude-code/"))
        ? ["Calls through Claude Code are shown at list price, which is not a bill"]
        : []),
      ...(sandbox ? [`Sandbox: ${sandbox.backend}, ${plain(sandbox.image)}`] : []),
      ...(requiredKeys.length > 0 ? [`Keys that you must supply: ${plain(requiredKeys.join(", "))}`] : []),
    ]),
    howToRun && `## How to run it\n\n${fenced(howToRun, "sh")}`,
    ...floors.map((floor) => floorSection(floor, lastReports.get(floor.id), pictures)),
    examSection(predicate, lastReports.get(EXAM_FLOOR)),
    baselineSection(predicate),
    `## The goal, as you wrote it\n\n${fenced(goal.text, "text")}`,
    `## The limit of this proof\n\n${LIMITS_OF_PROOF}`,
  )}\n`;
}

function beside(forecast: NonNullable<Facts["forecast"]>, spentUsd: number, endedAt: string): string {
  const taken = minutes((Date.parse(endedAt) - Date.parse(forecast.since)) / 1000);
  return `Forecast after planning: ${forecastText(forecast)}. Outcome, with any waits and fixes: ${usd(spentUsd)}, in ${taken} min`;
}

function floorSection(floor: Floor, last: CheckReport | undefined, pictures: Picture[]): string {
  const { id, title, status, reason, criteria, checks, disputes, amended } = floor;
  const planned = criteria.map(({ text, proof }) => {
    const own = checks.filter(({ criterion }) => sameCriterion(criterion, text));
    const unchecked =
      proof === "manual"
        ? "Left for you to judge."
        : `NOT PROVEN: ${status === "live" ? "no check names it" : `the floor is ${status}`}.`;
    return paragraphs(`**${plain(text)}** (${proof})`, ...(own.length > 0 ? own.map(checkResult) : [unchecked]));
  });
  const further = checks.filter(({ criterion }) => !criteria.some(({ text }) => sameCriterion(criterion, text)));
  return paragraphs(
    `## ${plain(title)} (${plain(id)}): ${status.toUpperCase()}`,
    reason && plain(reason),
    ...(floor.history ?? []).map(({ problem, ending }) => problem && `Your complaint (${ending}): ${plain(problem)}`),
    ...planned,
    ...further.map((check) => paragraphs(`**${plain(check.criterion)}** (beyond the plan)`, checkResult(check))),
    ...pictures.filter((picture) => picture.floor === id).map(({ name, path }) => `![${plain(name)}](${path})`),
    ...disputes.map(
      ({ claim, upheld, ruling }) =>
        `A dispute was ${upheld ? "upheld" : "overruled"}. The claim: ${plain(claim)} The ruling: ${plain(ruling)}`,
    ),
    amended.length > 0 && `This floor amended earlier tests:\n\n${bulleted(amended.map(plain))}`,
    last && lastFailure(last),
  );
}

function examSection({ exam, evidence }: BuildPredicate, failed: CheckReport | undefined): string | false {
  const rulings = failed ? (latest(evidence.exam, "ruled")?.rulings ?? []) : [];
  const reasons = rulings.filter(({ fault, reason }) => fault === "code" && reason);
  return (
    (exam.length > 0 || failed !== undefined) &&
    paragraphs(
      "## The exam",
      ...exam.map((check) => paragraphs(`**${plain(check.criterion)}**`, checkResult(check))),
      failed && lastFailure(failed),
      ...reasons.map(({ criterion, reason }) => `Elira on "${plain(criterion)}": ${plain(reason)}`),
    )
  );
}

function checkResult({ status, flaky, command, results }: ProvenCheck): string {
  const verdict = `${status === "passed" ? "PASSED" : "FAILED"}${flaky ? ", and is FLAKY: it does not always pass" : ""}`;
  const evidence =
    results.length > 0
      ? `Tests: ${results.map(({ name, status }) => `${plain(name)} (${status})`).join("; ")}`
      : "It names no tests, so its exit status alone decided";
  return `${verdict}. ${evidence}.\n\n${fenced(command, "sh")}`;
}

function lastFailure({ problems, checks }: CheckReport): string {
  const failed = checks
    .filter(({ status }) => status !== "passed")
    .map(({ criterion, command, output }) => ({ summary: `Failed: ${criterion}`, detail: `$ ${command}\n${output}` }));
  const shown = [...problems, ...failed].map(
    ({ summary, detail }) => `${plain(summary)}\n\n${fenced(clipMiddle(detail, 2000), "text")}`,
  );
  return shown.length > 0 ? paragraphs("### What failed in its last attempt", ...shown) : "";
}
