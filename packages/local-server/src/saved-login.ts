import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Endpoint } from "./http.ts";
import { readRecord, readRecordIfSound, writeRecord } from "./records.ts";

const Login = z.object({ url: z.string(), token: z.string() });

// Apart from settings.env, whose FORGE_TOKEN would also open this machine's own gateway.
const loginFile = (home: string): string => join(home, "login.json");

/** A damaged login is refused: to go on without it would send the goal to this machine's server instead. */
export const savedLogin = (home: string): Endpoint | undefined => readRecord(loginFile(home), Login);

export const saveLogin = (home: string, login: Endpoint): void => writeRecord(loginFile(home), login);

/** Gives the gateway that it was for, which a damaged one does not tell, or nothing if there was none. */
export function forgetLogin(home: string): { url: string | undefined } | undefined {
  if (!existsSync(loginFile(home))) return undefined;
  const url = readRecordIfSound(loginFile(home), Login)?.url;
  rmSync(loginFile(home), { force: true });
  return { url };
}
