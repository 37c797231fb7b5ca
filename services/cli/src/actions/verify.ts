import { resolve } from "node:path";
import { loadInstallation } from "@floorforge/local-server";
import { isSkillFolder, verifyFolder, verifySkillFolder } from "@floorforge/verification";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { RUNNER } from "../runner.ts";
import { reportSkill } from "../skills/report.ts";
import { count } from "../terminal/format.ts";
import { paint, printableLine, printResult } from "../terminal/output.ts";
import { receiptLines } from "../terminal/receipt-lines.ts";

const SHOWN_PROBLEMS = 50;

export default async function verify(dir: string, options: CommonOptions & { rerun?: boolean }): Promise<ExitStatus> {
  const [installation, folder, runner] = [loadInstallation(), resolve(dir), options.rerun ? RUNNER : undefined];
  if (isSkillFolder(folder))
    return reportSkill({ folder }, await verifySkillFolder(installation, folder, runner), options);
  const verification = await verifyFolder(installation, folder, runner);
  const { valid, proven, problems, signer, files, rerun } = verification;
  const hidden = problems.length - SHOWN_PROBLEMS;
  printResult(options, { ...verification, details: undefined }, [
    valid
      ? `${proven ? paint("green", "VALID") : paint("red", "NOT PROVEN")}  ${folder}: ${count(files?.covered ?? 0, "file")}, signed by the key ${signer?.slice(0, 16)}`
      : `${paint("red", "INVALID")}  ${folder}`,
    ...problems.slice(0, SHOWN_PROBLEMS).map((problem) => `  ${printableLine(problem, 1000)}`),
    ...(hidden > 0 ? [`  and ${hidden} more, which --json lists`] : []),
    ...(valid || rerun ? receiptLines(verification) : []),
  ]);
  return proven ? EXIT.ok : EXIT.failed;
}
