import type { Bench } from "@floorforge/agent";
import {
  bulleted,
  Check,
  EXAM_FLOOR,
  type FloorCheck,
  InputError,
  isConfiguration,
  type TaskResult,
} from "@floorforge/contracts";
import { usersWords } from "@floorforge/service";
import { z } from "zod";
import { inFull, ShortCheck, unchanged } from "../checks/shorthand.ts";
import { spellOut } from "./quotes.ts";

export const ExamCheck = ShortCheck.extend({
  quote: z.string().describe("The user's words that it tests: copied exactly, or as `first words … last words`."),
  criterion: Check.shape.criterion.describe("What must hold, in one line."),
});

type Submission = { checks: z.infer<typeof ExamCheck>[] | null; manual: string[] };

/** The exam is the files that Vex has added to the base, and nothing else: it is laid over a trunk that she never sees. */
export async function acceptExam(submission: Submission, bench: Bench<"vex.exam">): Promise<TaskResult<"vex.exam">> {
  const { goal, repo, stage } = bench.context;
  const { base, words } = stage.input;
  const [rules, draft, said] = await Promise.all([
    goal.artifacts.rules(base),
    bench.rules(),
    usersWords(bench.context, words),
  ]);
  const drafted = draft.checks.flatMap(({ floor, exam, ...check }) =>
    floor === EXAM_FLOOR && exam ? { ...check, quote: exam.quote } : [],
  );
  const checks = submission.checks ?? unchanged(ExamCheck, bench, drafted);
  const keepsManual = !submission.checks && submission.manual.length === 0;
  const manual = keepsManual ? draft.manual : submission.manual.map((quote) => spellOut(quote, said));
  const changed = await repo.changedPaths(base.commit, bench.snapshot.commit);
  const added = changed
    .filter(({ path, status }) => status === "added" && !isConfiguration(path))
    .map(({ path }) => path);
  const lost = changed.filter(({ path }) => !added.includes(path)).map(({ path }) => path);
  if (lost.length > 0 && !bench.refusals.some((refusal) => refusal.startsWith(DROPPED)))
    throw new InputError(`${DROPPED}\n${bulleted(lost)}`);

  const texts = await Promise.all(added.map(async (path) => ({ path, text: (await bench.read(path)).toString() })));
  const filesOf = ({ command, tests }: Check) => {
    const own = texts.filter(({ path, text }) => command.includes(path) || tests.some((test) => text.includes(test)));
    return own.length > 0 ? own.map(({ path }) => path) : added;
  };
  const written = inFull(
    checks.map(({ quote: _, ...check }) => ({ ...check, floor: EXAM_FLOOR })),
    [],
  ).map(
    (check, index): FloorCheck => ({
      ...check,
      exam: { quote: spellOut(checks[index]?.quote ?? "", said), files: filesOf(check) },
    }),
  );
  const twice = [...Map.groupBy(written, ({ criterion }) => criterion)].find(([, same]) => same.length > 1);
  if (twice)
    throw new InputError(`Two checks have the criterion "${twice[0]}". Elira rules by it, so each needs its own.`);

  const files = (await repo.list(bench.snapshot.commit)).filter(({ path }) => added.includes(path));
  return {
    exam: {
      commit: await repo.commit(base.commit, files),
      rules: await goal.artifacts.putJson({ ...rules, checks: [...rules.checks, ...written], manual }),
    },
  };
}

const DROPPED =
  "The exam can only add test files, so these changes will be dropped. If it works without them, submit again as it is.";
