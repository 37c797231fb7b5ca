import { resolve } from "node:path";
import { settingsFor } from "@floorforge/contracts";
import { openCheckout, packLocally, readProjectSettings } from "@floorforge/delivery/repository";
import { cacheFolder, type Installation } from "@floorforge/local-server";
import { dryRun } from "@floorforge/sandbox-runner/dry-run";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { indented } from "../terminal/format.ts";
import { note, paint, printable, printResult } from "../terminal/output.ts";

const SHOWN_OUTPUT = 4000;

/** Tries a repository's baseline in this machine's sandbox. */
export async function examineRepository(
  { env, settings }: Installation,
  folder: string,
  options: CommonOptions,
): Promise<ExitStatus> {
  const opened = await openCheckout(resolve(folder));
  const given = await readProjectSettings(opened.folder);
  note("Running the repository's setup and tests in a sandbox.");
  const tried = await dryRun({ env, cacheDir: cacheFolder(settings.home), checkout: await packLocally(opened) }, given);
  const { summary } = tried;
  if (!tried.works) {
    const output = tried.output.slice(-SHOWN_OUTPUT);
    printResult(options, { ok: false, summary, output }, [
      indented(printable(output)),
      `${paint("red", "FAIL")} ${printable(summary)}`,
    ]);
    return EXIT.failed;
  }
  const { passed, failed } = tried.rules.baseline;
  const worked = settingsFor(tried.rules);
  const problems = tried.report.problems.map((problem) => problem.summary);
  const linters = tried.linters.map(({ command }) => command);
  const linting = linters.map((command) => `Changed files will have to pass: ${command}`);
  const offer = ["These settings worked, and can be saved as floorforge.json:", JSON.stringify(worked, null, 2)];
  printResult(options, { ok: true, summary, passed: passed.length, failed, problems, linters, settings: worked }, [
    `${paint("green", "ok")} ${summary}`,
    ...[...problems, ...linting, ...(given.setup === undefined || given.test === undefined ? offer : [])].map((text) =>
      printable(text),
    ),
  ]);
  return EXIT.ok;
}
