import { join } from "node:path";
import { hasResult } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import type { Delivered } from "@floorforge/delivery";
import type { Connection } from "@floorforge/local-server";
import { failureLines, signatureBadge, testBadge, warningLines } from "../skills/lines.ts";
import { indented, shellWord } from "./format.ts";
import { printable, printableLine } from "./output.ts";
import { forecastLines, keyLines, planLines } from "./plan-lines.ts";
import { trustAdvice } from "./trust-advice.ts";
import { verdictLines } from "./verdict-lines.ts";

type Part<What> = Extract<Delivered, { what: What }>;
/** Whatever is no string is left out. */
type Lines = (string | false | undefined)[];

const REMARKS = { created: "", current: "", updated: " (updated)", merged: " (updated; your own edits are kept)" };

const projectLines = ({ folder, taken, delivery }: Part<"project">, { status, howToRun }: Goal): Lines => [
  "",
  taken && `${taken} now holds other files, so the result is beside it.`,
  ...(delivery.outcome === "branched"
    ? [
        `The result conflicts with your work in ${folder}, which is untouched.`,
        `It is on the branch ${delivery.branch}. Commit your work, then: git merge ${delivery.branch}`,
      ]
    : [`Folder: ${folder}${REMARKS[delivery.outcome]}`]),
  hasResult(status) && `Report: ${join(folder, ".forge", "report.md")}`,
  ...(howToRun ? ["To run it:", indented(`cd ${shellWord(folder)}\n${printable(howToRun).trim()}`)] : []),
];

function branchLines({ folder, branch, head, hasReport }: Part<"branch">): Lines {
  const git = `git -C ${shellWord(folder)}`;
  return [
    "",
    `Branch: ${branch}, on top of ${head.slice(0, 8)}. Your files are as you left them.`,
    `To see it: ${git} diff ${head.slice(0, 8)} ${branch} -- . ':!.forge'`,
    hasReport && `Report: ${git} show ${branch}:./.forge/report.md`,
  ];
}

const documentLines = ({ file, review, taken, backup }: Part<"document">, goal: Goal): Lines => [
  "",
  taken && `${taken} has changed since the goal began, so the result is beside it.`,
  backup && `The text before this revision is kept in ${backup}`,
  ...verdictLines(goal),
  `Document: ${file}`,
  `Review: ${review}`,
];

async function skillLines({ skill, folder }: Part<"skill">, connection: Connection): Promise<Lines> {
  const { id, test, signature, traces, warnings } = skill;
  return [
    "",
    `Skill: ${printableLine(id)}  ${testBadge(test)}  ${signatureBadge(signature)}`,
    ...failureLines(traces),
    ...warningLines(warnings),
    `Folder: ${folder}`,
    ...(await trustAdvice(connection, (key) => key === signature.signer)),
    signature.state === "valid" && `To add it to your agent's library: floorforge skill promote ${id}`,
  ];
}

function linesOf(part: Delivered, goal: Goal, connection: Connection): Lines | Promise<Lines> {
  switch (part.what) {
    case "recording":
      return [`The model's replies are recorded in ${part.file}`];
    case "plan":
      return [
        "",
        ...planLines(part.plan),
        ...forecastLines(goal),
        part.file
          ? `The plan is saved. Edit it as you like, then: floorforge build --plan ${shellWord(part.file)}`
          : `To save this plan: floorforge resume ${goal.id} --out plan.json`,
      ];
    case "project":
      return projectLines(part, goal);
    case "unchecked-work":
      return ["", `Folder: ${part.folder} (David's work, unchecked)`];
    case "branch":
      return branchLines(part);
    case "no-repository":
      return [`To put the result on a branch: floorforge resume ${goal.id} --out YOUR-REPOSITORY`];
    case "pull-request":
      return [`Pull request: ${printableLine(part.url)}`];
    case "pull-request-text":
      return [
        `Pull request description: ${part.file}`,
        part.unmet && "No pull request was opened, as the goal is not met.",
        part.problem && `No pull request was opened: ${printableLine(part.problem)}`,
      ];
    case "document":
      return documentLines(part, goal);
    case "document-kept":
      return ["The existing document is left as it was."];
    case "skill":
      return skillLines(part, connection);
    case "keys":
      return keyLines(part.plan);
    case "receipt":
      return trustAdvice(connection);
    case "blocked-floor":
      return [`To try what is blocked again: floorforge fix ${goal.id} ${part.floor} ["a hint"]`];
  }
}

export const deliveryLines = async (part: Delivered, goal: Goal, connection: Connection): Promise<string[]> =>
  (await linesOf(part, goal, connection)).filter((line) => typeof line === "string");
