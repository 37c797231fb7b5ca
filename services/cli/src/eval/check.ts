import { InputError } from "@floorforge/contracts";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import type { Installation } from "../home.ts";
import { indented, table } from "../terminal/format.ts";
import { note, printable, printableLine, printResult } from "../terminal/output.ts";
import { runHiddenTests, type TestRun } from "./hidden-tests.ts";
import type { Task } from "./suite.ts";

const shown = ({ output }: TestRun) => indented(printable(output).trim());

/** Before anything is paid for: a sandbox that lacks Go, say, would fail every model alike. */
export async function requireSoundTests(installation: Installation, tasks: Iterable<Task>): Promise<void> {
  note("Trying the hidden tests in a sandbox.");
  for (const task of tasks) {
    const run = await runHiddenTests(installation, task, task.reference ?? task.start);
    if (task.reference && run.verdict !== "passed") {
      note(shown(run));
      throw new InputError(
        `The reference solution of ${task.name} fails its hidden tests here, so no goal was started.`,
      );
    }
    if (!task.reference && run.verdict === "passed") {
      throw new InputError(`The hidden tests of ${task.name} pass before any work is done, so no goal was started.`);
    }
  }
}

async function checkTask(installation: Installation, task: Task) {
  note(`Trying ${printableLine(task.name)}`);
  const reference = task.reference && (await runHiddenTests(installation, task, task.reference));
  // With no wrong solution, doing nothing stands in for one.
  const wrong = await runHiddenTests(installation, task, task.wrong ?? task.start);
  const sound = (reference?.verdict ?? "passed") === "passed" && wrong.verdict === "failed";
  return { name: task.name, sound, reference: reference ?? null, wrong, mistake: task.mistake ?? null };
}

export async function checkSuite(
  installation: Installation,
  tasks: Task[],
  options: CommonOptions,
): Promise<ExitStatus> {
  const checked = [];
  for (const task of tasks) checked.push(await checkTask(installation, task));
  const rows = checked.map(({ name, sound, reference, wrong }) => [
    printableLine(name),
    reference?.verdict ?? "none",
    wrong.verdict,
    sound ? "sound" : "UNSOUND",
  ]);
  const failures = checked.flatMap(({ name, reference }) =>
    reference && reference.verdict !== "passed"
      ? ["", `The reference of ${printableLine(name)}:`, shown(reference)]
      : [],
  );
  const sound = checked.every((task) => task.sound);
  printResult(options, { sound, tasks: checked }, [
    ...table([["Task", "Reference", "Wrong", ""], ...rows]),
    ...failures,
  ]);
  return sound ? EXIT.ok : EXIT.failed;
}
