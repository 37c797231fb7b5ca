import {
  BUILD_PREDICATE_TYPE,
  type CheckReport,
  EXAM_FLOOR,
  FORGE_FOLDER,
  NOTARY_FILES,
  type ProofSummary,
  PULL_REQUEST,
} from "@floorforge/contracts";
import { examLack, latest } from "@floorforge/proof";
import { digestFiles, type SigningKey, type Subject, signStatement } from "@floorforge/receipts";
import type { StageContext, StageHandler } from "@floorforge/service";
import type { FileChange, Repository } from "@floorforge/workspace";
import { formatterSettings } from "./formatters.ts";
import { visible } from "./markdown.ts";
import { predicateOf } from "./predicate.ts";
import { writeReport } from "./report.ts";
import { picturesOf } from "./screenshots.ts";
import { summaryOf } from "./summary.ts";
import { summarySections } from "./summary-report.ts";

type Context = StageContext<"notary.seal">;

const PARTS_IN_A_PULL_REQUEST = 40;

const isOurs = (path: string) => NOTARY_FILES.some((name) => `${path}/`.startsWith(`${FORGE_FOLDER}/${name}/`));
const pretty = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Adds the exam, the plan, the report and the signed receipt to the trunk, as its last commit. */
export const sealHandler = (key: SigningKey): StageHandler<"notary.seal"> => ({
  task: "notary.seal",
  async handle(context) {
    const { goal, repo, stage } = context;
    const { trunk, dossier, discard } = stage.input;
    // The files on which the checks last ran, so that the receipt can cover no others.
    const covered = dossier.run?.on ?? trunk;
    const report = dossier.run && (await goal.artifacts.report(dossier.run.report));
    const summary = await summaryOf(context, report);
    const papers = await papersOf(context, summary);
    // What an earlier goal left there no longer describes the files.
    const stale = (await repo.list(covered.commit))
      .filter(({ path }) => isOurs(path))
      .map(({ path }): FileChange => ({ path, deleted: true }));
    const bare = await repo.commit(covered.commit, stale);
    const files = discard ? bare : await signed(context, key, { commit: bare, report, summary, papers });

    const message = messageOf(dossier.policy.exam && !examLack(dossier), discard);
    const unchanged = (await repo.changedPaths(trunk.commit, files)).length === 0;
    const commit = unchanged
      ? trunk.commit
      : await repo.commit(files, [], { parents: [trunk.commit], message, date: new Date() });
    const pullRequest = papers.get(PULL_REQUEST);
    const result = {
      trunk: { ...covered, commit },
      proofSummary: await goal.artifacts.putJson(summary),
      pullRequest: pullRequest && (await goal.artifacts.put(visible(pullRequest))),
    };
    return { finished: true, result };
  },
});

function messageOf(withExam: boolean, discard = false): string {
  if (discard) return withExam ? "Add tests of the whole request\n" : "Remove the earlier receipt\n";
  return `Add ${withExam ? "the exam, " : ""}the plan, the report and the receipt\n`;
}

/** A pull request says what was proven, as the report does. */
async function papersOf({ goal, stage }: Context, summary: ProofSummary): Promise<Map<string, string>> {
  const papers = new Map<string, string>();
  for (const paper of stage.input.papers) papers.set(paper.title, await goal.artifacts.note(paper));
  const pullRequest = papers.get(PULL_REQUEST)?.trimEnd();
  if (pullRequest) papers.set(PULL_REQUEST, `${pullRequest}\n\n${summarySections(summary, PARTS_IN_A_PULL_REQUEST)}\n`);
  return papers;
}

type Sealing = { commit: string; report: CheckReport | undefined; summary: ProofSummary; papers: Map<string, string> };

/** The commit with the notary's folder. The receipt comes last, and covers every other file. */
async function signed(
  context: Context,
  key: SigningKey,
  { commit, report, summary, papers }: Sealing,
): Promise<string> {
  const { goal, repo, order, stage } = context;
  const plan = await goal.artifacts.plan(stage.input.plan);
  const [predicate, spending, pictures] = await Promise.all([
    predicateOf(context, { plan, report, summary }),
    goal.ledger.spending(),
    picturesOf(context),
  ]);
  const rules = await goal.artifacts.rules(stage.input.trunk);
  const lastReports = new Map<string, CheckReport>();
  for (const { id, status, report } of stage.input.floors) {
    if (status === "blocked" && report) lastReports.set(id, await goal.artifacts.report(report));
  }
  const sat = latest(stage.input.dossier.exam, "sat");
  if (sat?.outcome === "failed") lastReports.set(EXAM_FLOOR, await goal.artifacts.report(sat.report));
  const file = (name: string, content: string) => ({ path: `${FORGE_FOLDER}/${name}`, content: visible(content) });
  const reported = await repo.commit(commit, [
    file("plan.json", pretty({ version: 1, goalId: goal.id, goal: order.text, ...plan })),
    file(
      "report.md",
      writeReport({
        predicate,
        summary,
        howToRun: plan.howToRun,
        lastReports,
        pictures,
        forecast: stage.input.forecast,
        ...spending,
      }),
    ),
    ...pictures.map(({ path, content }) => ({ path: `${FORGE_FOLDER}/${path}`, content })),
    ...[...papers, ...formatterSettings(rules)].map(([name, text]) => file(name, text)),
  ]);
  const statement = { subjects: await subjectsOf(repo, reported), predicateType: BUILD_PREDICATE_TYPE, predicate };
  return repo.commit(reported, [file("receipt.json", pretty(signStatement(statement, key)))]);
}

async function subjectsOf(repo: Repository, commit: string): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const { path, mode, oid } of await repo.list(commit)) {
    const content = mode === "160000" ? Buffer.from(oid) : await repo.read(commit, path);
    if (!content) throw new Error(`${path} is listed in ${commit} but cannot be read`);
    subjects.push(...digestFiles([{ path, mode, content }]));
  }
  return subjects;
}
