import { forgetLogin, homeFolder } from "@floorforge/local-server";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { printResult } from "../terminal/output.ts";

export default async function logout(options: CommonOptions): Promise<ExitStatus> {
  const login = forgetLogin(homeFolder());
  const url = login?.url ?? null;
  const otherwise = login ? "The saved login was damaged, and has been removed." : "No login was saved.";
  printResult(options, { url }, [url ? `Signed out of ${url}.` : otherwise]);
  return EXIT.ok;
}
