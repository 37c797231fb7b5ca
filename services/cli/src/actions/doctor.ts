import { messageOf } from "@floorforge/contracts";
import { loadInstallation, savedLogin } from "@floorforge/local-server";
import type { Diagnosis } from "@floorforge/models";
import type { CommonOptions } from "../command.ts";
import { CLIENT, SERVER } from "../doctor/examinations.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { count, table } from "../terminal/format.ts";
import { paint, printableLine, printResult } from "../terminal/output.ts";

const rowsOf = ({ name, ok, detail, fix }: Diagnosis): string[][] => [
  [ok ? paint("green", "ok") : paint("red", "FAIL"), name, printableLine(detail, 1000)],
  ...(fix ? [["", "", `${ok ? "to use it" : "fix"}: ${printableLine(fix, 1000)}`]] : []),
];

export default async function doctor(options: CommonOptions & { repo?: string }): Promise<ExitStatus> {
  const installation = loadInstallation();
  if (options.repo !== undefined) {
    const { examineRepository } = await import("../doctor/repository.ts");
    return examineRepository(installation, options.repo, options);
  }
  const isRemote = installation.env.FORGE_URL || savedLogin(installation.settings.home);
  const examinations = Object.entries({ ...CLIENT, ...(!isRemote && SERVER) });
  const results = examinations.map(([name, examine]) =>
    examine(installation).catch((error): Diagnosis[] => [{ name, ok: false, detail: messageOf(error) }]),
  );
  const checks = (await Promise.all(results)).flat();
  const failures = checks.filter(({ ok }) => !ok).length;
  const allWell = isRemote
    ? "This machine is ready. For the gateway's keys and sandbox, run doctor where it runs."
    : "Everything that a build needs is ready.";
  printResult(options, { ok: failures === 0, checks }, [
    ...table(checks.flatMap(rowsOf)),
    "",
    failures === 0 ? allWell : `Found ${count(failures, "problem")}.`,
  ]);
  return failures === 0 ? EXIT.ok : EXIT.failed;
}
