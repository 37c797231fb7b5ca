import { InputError } from "@floorforge/contracts";
import { findGoal } from "@floorforge/delivery/destination";
import { projectOf } from "@floorforge/requests";
import { preview as runPreview } from "@floorforge/sandbox-runner/preview";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { note, printable, printableLine, printResult } from "../terminal/output.ts";

type Options = CommonOptions & { port?: number; command?: string };

export default async function preview(name: string, options: Options): Promise<ExitStatus> {
  const { port = 0 } = options;
  if (port > 65_535) throw new InputError("--port must be at most 65535.");
  const connection = await connect();
  const project = await projectOf(connection, await findGoal(connection.api, name), options.command);
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort()).once("SIGTERM", () => stop.abort());
  note(`Running in a sandbox, until Ctrl-C: ${printableLine(project.command, 400)}`);
  try {
    const ended = await runPreview({
      ...{ ...project, signal: stop.signal, port },
      onReady: (url) => printResult(options, { url }, [url]),
      onOutput: (text) => process.stderr.write(printable(text)),
    });
    note(ended?.limit?.message ?? `It ended with exit status ${ended?.exitCode}.`);
    return ended?.exitCode === 0 ? EXIT.ok : EXIT.failed;
  } catch (error) {
    if (stop.signal.aborted) return EXIT.ok;
    throw error;
  }
}
