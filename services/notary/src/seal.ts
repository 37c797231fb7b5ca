import {
  BUILD_PREDICATE_TYPE,
  type CheckReport,
  FORGE_FOLDER,
  isForgePath,
  PAPERS,
  type Plan,
} from "@floorforge/contracts";
import { digestFiles, type SigningKey, type Subject, signStatement } from "@floorforge/receipts";
import type { StageHandler } from "@floorforge/service";
import type { FileChange, Repository } from "@floorforge/workspace";
import { predicateOf } from "./predicate.ts";
import { writeReport } from "./report.ts";

const OWN_FILES = ["plan.json", "report.md", "receipt.json", "pull-request.md", ...Object.values(PAPERS)];

/** The folder may hold the user's own files too. */
const isOurs = (path: string) => OWN_FILES.some((name) => path === `${FORGE_FOLDER}/${name}`);
const pretty = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Adds the plan, the report and the signed receipt to the trunk, as its last commit. */
export const sealHandler = (key: SigningKey): StageHandler<"notary.seal"> => ({
  task: "notary.seal",
  async handle(context) {
    const { goal, repo, order, stage } = context;
    const { trunk, floors, papers, discard } = stage.input;
    // What an earlier goal left there no longer describes the files.
    const stale = (await repo.list(trunk.commit))
      .filter(({ path }) => isOurs(path))
      .map(({ path }): FileChange => ({ path, deleted: true }));
    const conclude = async (changes: FileChange[], message: string) => {
      const commit =
        changes.length > 0 ? await repo.commit(trunk.commit, changes, { message, date: new Date() }) : trunk.commit;
      return { finished: true as const, result: { trunk: { ...trunk, commit } } };
    };
    if (discard) return conclude(stale, "Remove the earlier receipt\n");
    const plan = await goal.artifacts.json<Plan>(stage.input.plan);
    const [predicate, subjects, spending] = await Promise.all([
      predicateOf(context, plan),
      subjectsOf(repo, trunk.commit),
      goal.ledger.spending(),
    ]);
    const lastReports = new Map<string, CheckReport>();
    for (const { id, status, report } of floors) {
      if (status === "blocked" && report) lastReports.set(id, await goal.artifacts.json(report));
    }
    const files: [string, string][] = [
      ["plan.json", pretty({ version: 1, goalId: goal.id, goal: order.text, ...plan })],
      ["report.md", writeReport({ predicate, howToRun: plan.howToRun, lastReports, ...spending })],
      ["receipt.json", pretty(signStatement({ subjects, predicateType: BUILD_PREDICATE_TYPE, predicate }, key))],
    ];
    for (const paper of papers) files.push([paper.title, await goal.artifacts.note(paper)]);
    const changes = files.map(([name, content]) => ({ path: `${FORGE_FOLDER}/${name}`, content }));
    const gone = stale.filter(({ path }) => !changes.some((change) => change.path === path));
    return conclude([...gone, ...changes], "Add the plan, the report and the receipt\n");
  },
});

async function subjectsOf(repo: Repository, commit: string): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const { path, mode, oid } of await repo.list(commit)) {
    if (isForgePath(path)) continue;
    const content = mode === "160000" ? Buffer.from(oid) : await repo.read(commit, path);
    if (!content) throw new Error(`${path} is listed in ${commit} but cannot be read`);
    subjects.push(...digestFiles([{ path, mode, content }]));
  }
  return subjects;
}
