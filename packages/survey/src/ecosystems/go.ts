import { posix } from "node:path";
import { type Commands, inTurn, isIncidental, word } from "../commands.ts";
import type { Project } from "../project.ts";

const REPORTER = 'GOBIN="$HOME/.local/bin" go install gotest.tools/gotestsum@v1.13.0';

export function go({ paths }: Project): Commands {
  const own = paths.filter((path) => posix.basename(path) === "go.mod" && !isIncidental(path)).map(posix.dirname);
  const hasTests = paths.some((path) => path.endsWith("_test.go"));
  if (own.length === 0 || own.join() === ".")
    return {
      setup: inTurn("go mod download all", REPORTER),
      test: hasTests ? 'gotestsum --junitfile "$FORGE_REPORT" -- ./...' : "",
    };
  // `./...` stops at each module's edge.
  const each = (command: string) =>
    `s=0; for m in ${own.map(word).join(" ")}; do (cd "$m" && ${command}) || s=1; done; exit $s`;
  return {
    // With `all`, the modules' whole graphs would fill the disk.
    setup: `${REPORTER} || exit; ${each("go mod download")}`,
    test: hasTests
      ? each('{ gotestsum --junitfile /tmp/part.xml -- ./...; s=$?; cat /tmp/part.xml >>"$FORGE_REPORT"; exit $s; }')
      : "",
  };
}
