import { InputError, messageOf } from "@floorforge/contracts/errors";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { note, paint, printableLine, printJson } from "./output.ts";

export function reportFailure(error: unknown, { json }: CommonOptions): ExitStatus {
  const message = printableLine(messageOf(error), 1000);
  if (process.env.FORGE_LOG_LEVEL === "debug") console.error(error);
  note(`${paint("red", "error:", process.stderr)} ${message}`);
  if (json) printJson({ error: message });
  return error instanceof InputError ? EXIT.usage : EXIT.failed;
}
