import type { CommonOptions } from "../command.ts";
import { SCRIPTS } from "../completion/scripts.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { printResult } from "../terminal/output.ts";

export default async function completion(shell: keyof typeof SCRIPTS, options: CommonOptions): Promise<ExitStatus> {
  printResult(options, { shell, script: SCRIPTS[shell] }, [SCRIPTS[shell]]);
  return EXIT.ok;
}
