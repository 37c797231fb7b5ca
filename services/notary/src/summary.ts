import {
  type CheckReport,
  type Dossier,
  type ProofSummary,
  ReviewTask,
  type Rules,
  type Trials,
} from "@floorforge/contracts";
import { all, checkHolds, counted, examLack, latest, since } from "@floorforge/proof";
import { type StageContext, usersWords } from "@floorforge/service";
import { type Mark, markWords } from "./words.ts";

const LISTED_TESTS = 20;

const TRIAL_NAMES: Record<keyof Trials, string> = {
  repeats: "Repeats",
  mutants: "Mutants",
  spoiled: "Spoiled assertions",
};

/** What was proven, in the user's own words. `run` is the report of the files that are delivered. */
export async function summaryOf(
  context: StageContext<"notary.seal">,
  run: CheckReport | undefined,
): Promise<ProofSummary> {
  const { goal, stage } = context;
  const { dossier, words } = stage.input;
  const sat = latest(dossier.exam, "sat");
  const failedSitting = sat?.outcome === "failed" && examLack(dossier) ? sat : undefined;
  const examined = failedSitting ? await goal.artifacts.report(failedSitting.report) : run;
  // A check that only shares a command with one that failed has still passed its own tests.
  const hasFailed = (criterion: string) =>
    !failedSitting || failedSitting.failures.some((one) => one.criterion === criterion);
  const marks = (examined?.checks ?? []).flatMap((check): Mark[] =>
    check.exam
      ? [{ quote: check.exam.quote, status: !checkHolds(check) && hasFailed(check.criterion) ? "failed" : "passed" }]
      : [],
  );
  const manual = sat ? ((await goal.artifacts.rules(sat.on)).manual ?? []) : [];
  const texts = await usersWords(context, words);
  const trials = landedTrials(dossier);
  const mutants = trials.flatMap(({ trials: { mutants } }) => (mutants.ran ? mutants : []));
  const sum = (key: "tried" | "caught") => mutants.reduce((total, one) => total + one[key], 0);
  const changed = changedTests(await goal.artifacts.rules(stage.input.trunk));
  return {
    parts: markWords(texts, [...marks, ...manual.map((quote): Mark => ({ quote, status: "manual" }))]),
    overruled: all(dossier.exam, "ruled").flatMap(({ rulings }) => rulings.filter(({ fault }) => fault === "exam")),
    mutants: { tried: sum("tried"), caught: sum("caught"), survivors: mutants.flatMap(({ survivors }) => survivors) },
    caveats: [...new Set([...changed, ...examCaveats(dossier), ...trials.flatMap(trialCaveats), ...excused(run)])],
  };
}

/** The trials of each piece of work that is on the trunk. */
const landedTrials = ({ floors }: Dossier) =>
  floors.flatMap(({ id, evidence }) => {
    const facts = counted(evidence);
    return all(facts, "landed").flatMap((landed) => {
      const tried = latest(facts.slice(0, facts.indexOf(landed)), "tried");
      return tried ? { id, trials: tried.trials } : [];
    });
  });

function examCaveats(dossier: Dossier): string[] {
  const { policy, exam } = dossier;
  const sat = latest(exam, "sat");
  const repaired = sat && all(since(exam, sat), "shown").some(({ floor }) => floor);
  return [
    !policy.trials && "No trial was run: nothing has measured whether the checks can fail.",
    ...ReviewTask.options.map((task) => !policy.reviewers.includes(task) && `No floor was reviewed by ${task}.`),
    !policy.exam && "No exam was set: only the plan's checks ran.",
    repaired ? "The exam failed, and its repair is not proven." : examLack(dossier),
  ].filter((text) => typeof text === "string");
}

const trialCaveats = ({ id, trials }: { id: string; trials: Trials }): string[] => [
  ...Object.entries(TRIAL_NAMES).flatMap(([key, name]) => {
    const trial = trials[key as keyof Trials];
    return trial.ran ? [] : `${name}: not run on ${id}. ${trial.why}`;
  }),
  ...(trials.repeats.ran ? trials.repeats.excused.map(excuseOf) : []),
];

function changedTests({ baseline }: Rules): string[] {
  const { removed = [], rewritten = [] } = baseline ?? {};
  const lines = [
    ...rewritten.map((name) => `The test "${name}" was rewritten. As it was, it does not pass with the change.`),
    ...removed.map(({ name, why }) => `The test "${name}" is no longer run. ${why}`),
  ];
  const more = lines.length - LISTED_TESTS;
  return more > 0 ? [...lines.slice(0, LISTED_TESTS), `The receipt lists ${more} more such tests.`] : lines;
}

const excused = (run: CheckReport | undefined) => run?.checks.filter(({ flaky }) => flaky).map(excuseOf) ?? [];

const excuseOf = ({ floor, criterion }: { floor: string; criterion: string }) =>
  `Excused as flaky, since it also fails without the change: ${criterion} (${floor})`;
