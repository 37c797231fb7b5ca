import { forgetLogin, homeFolder } from "@floorforge/local-server";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { printResult } from "../terminal/output.ts";

export default async function logout(options: CommonOptions): Promise<ExitStatus> {
  const url = forgetLogin(homeFolder()) ?? null;
  printResult(options, { url }, [url ? `Signed out of ${url}.` : "No login was saved."]);
  return EXIT.ok;
}
