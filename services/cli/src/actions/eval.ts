import { basename } from "node:path";
import { connect } from "../api/connect.ts";
import type { CommonOptions } from "../command.ts";
import { checkSuite, requireSoundTests } from "../eval/check.ts";
import { forecastLines, forecastOf } from "../eval/forecast.ts";
import { reportOf } from "../eval/report.ts";
import { reportLines } from "../eval/report-lines.ts";
import { type Arm, Results } from "../eval/results.ts";
import { runTrials } from "../eval/run.ts";
import { readSuite, type Task } from "../eval/suite.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { interruptibly } from "../goals/follow.ts";
import { loadInstallation } from "../home.ts";
import { note, printResult } from "../terminal/output.ts";
import { askChoice, canAsk } from "../terminal/prompts.ts";

type EvalOptions = CommonOptions & {
  suite?: string;
  solo?: boolean;
  both?: boolean;
  budget?: number;
  jobs: number;
  name?: string;
  yes?: boolean;
  dryRun?: boolean;
  report?: boolean;
  check?: boolean;
};

const armsOf = ({ solo, both }: EvalOptions): Arm[] => (both ? ["pipeline", "solo"] : [solo ? "solo" : "pipeline"]);

const agrees = async ({ yes }: EvalOptions) =>
  yes || !canAsk() || (await askChoice("Start?", { yes: "Yes", no: "No, spend nothing" })) === "yes";

function printReport(results: Results, tasks: Task[], options: EvalOptions): void {
  const report = reportOf(results, tasks);
  printResult(options, report, reportLines(report));
}

export default async function evaluate(names: string[], options: EvalOptions): Promise<ExitStatus> {
  const installation = loadInstallation();
  const { folder, tasks } = await readSuite(options.suite, names);
  if (options.check) return checkSuite(installation, tasks, options);

  const name = options.name ?? basename(folder);
  const results = await Results.open(installation.settings.home, name, options.report || options.dryRun);
  results.requireSameGoals(tasks);
  if (options.report) {
    printReport(results, tasks, options);
    return EXIT.ok;
  }

  if (options.budget) results.budgetUsd = options.budget;
  const arms = armsOf(options);
  const due = () => tasks.flatMap((task) => arms.flatMap((arm) => (results.score(task, arm) ? [] : { task, arm })));
  const forecast = forecastOf(results, due(), tasks.length * arms.length);
  if (options.dryRun) {
    printResult(options, forecast, forecastLines(forecast));
    return EXIT.ok;
  }

  note(forecastLines(forecast).join("\n"));
  if (due().length > 0 && (forecast.mostUsd === 0 || (await agrees(options)))) {
    const connection = await connect({ needsModels: forecast.mostUsd > 0 });
    await requireSoundTests(installation, new Set(due().map(({ task }) => task)));
    await interruptibly((interrupted) => runTrials({ connection, results, interrupted }, due(), options.jobs));
  }
  printReport(results, tasks, options);
  if (due().length === 0) return EXIT.ok;
  note("Some goals are not scored. The same command goes on with them, and pays for nothing twice.");
  return EXIT.waiting;
}
