import { posix } from "node:path";
import type { System } from "../backend.ts";
import { runStep } from "../box/step.ts";
import { shellWord } from "../box/supervisor.ts";
import type { Context } from "../context.ts";
import { captureLayer } from "./capture.ts";
import { type Layer, layerId } from "./store.ts";

const COMMON_PACKAGES =
  "bufio database/sql embed encoding/csv encoding/json flag log/slog net/http/httptest os/exec os/signal regexp " +
  "testing text/tabwriter text/template";

const WARM_UP = `mkdir /tmp/warm && cd /tmp/warm && go mod init warm &&
{ echo 'package warm'; printf 'import _ "%s"\\n' ${COMMON_PACKAGES}; } >warm_test.go && go test`;

const DIRECT_MODULES = "go list -m -f '{{if not (or .Main .Indirect)}}{{.Path}}{{end}}' all";

/** Compiles the root package of each direct dependency, where it has one, so that no later run has to. */
export const compileDependencies = (paths: readonly string[]): string =>
  paths
    .filter((path) => usesGo([path]))
    .map((path) => `(cd ${shellWord(`./${posix.dirname(path)}`)} && ${DIRECT_MODULES} | xargs -rn1 go list -export)`)
    .join("\n");

/** Below this the cache would crowd out the project. */
const LEAST_DISK_MB = 1024;

export const usesGo = (paths: Iterable<string>): boolean =>
  Iterator.from(paths).some((path) => posix.basename(path) === "go.mod");

/**
 * Go ships its standard library as source, which every fresh sandbox would compile again. This layer holds a build
 * cache of the common packages. No project's code has touched it, so all projects share it.
 */
export async function goCache(context: Context, system: System, signal: AbortSignal): Promise<Layer[]> {
  const { pool, store } = context;
  const limits = { ...context.settings.limits, timeoutS: context.settings.limits.setupTimeoutS };
  if (limits.diskMb < LEAST_DISK_MB) return [];
  const layer = await store.ensure(layerId(system, WARM_UP), system, signal, (archive) =>
    pool.use({ system, layers: [] }, signal, async (box) => {
      // Where there is no Go this keeps an empty layer, which saves asking again.
      const { output } = await runStep(box, { command: WARM_UP }, limits);
      await captureLayer(box, archive, limits);
      return { output, folders: [], files: [], lockFiles: [] };
    }),
  );
  return layer ? [layer] : [];
}
