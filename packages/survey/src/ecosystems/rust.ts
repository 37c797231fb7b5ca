import { posix } from "node:path";
import { z } from "zod";
import { type Commands, inTurn, word } from "../commands.ts";
import { named, type Project, readAs } from "../project.ts";

const Targets = z.array(z.object({ name: z.string(), path: z.string().optional() })).catch([]);
const Manifest = z.object({
  bin: Targets,
  example: Targets,
  test: Targets,
  bench: Targets,
  workspace: z.unknown().optional(),
});
const COMPILING_S = 600;
const FOLDERS = { bin: "src/bin", example: "examples", test: "tests", bench: "benches" } as const;

/** Cargo reads no manifest whose targets have no file, so setup makes some for as long as it runs. */
export async function rust(project: Project): Promise<Commands> {
  const targets: string[] = [];
  for (const path of named(project, "Cargo.toml")) {
    const manifest = await readAs(project, path, Manifest);
    const implied = Object.entries(FOLDERS).flatMap(([kind, folder]) =>
      manifest[kind as keyof typeof FOLDERS].flatMap((target) => (target.path ? [] : `${folder}/${target.name}.rs`)),
    );
    targets.push(...["src/lib.rs", ...implied].map((file) => word(posix.join(posix.dirname(path), file))));
  }
  const { workspace } = await readAs(project, "Cargo.toml", Manifest);
  const all = workspace ? " --workspace" : "";
  return {
    setup: inTurn(
      `set -- ${targets.join(" ")}`,
      // They must not compile: Cargo would later take what came of them for the real crates.
      'for f; do echo stand-in | install -D /dev/stdin "$f"; done',
      "cargo fetch",
      // Otherwise every check would compile the dependencies again.
      `{ timeout ${COMPILING_S} cargo build${all} --tests --keep-going >/dev/null 2>&1; true; }`,
      'rm -f -- "$@"',
    ),
    test: `set -o pipefail; cargo test${all} --no-fail-fast | tee "$FORGE_REPORT"`,
  };
}
