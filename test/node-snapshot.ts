// conda-forge builds Node without its start-up snapshot, so each start compiles Node's own modules again. A run starts
// Node thousands of times, so it makes that snapshot once, for its own processes and for its sandboxes.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function setup() {
  if (process.config.variables.node_use_node_snapshot) return;
  const toolchain = mkdtempSync(join(tmpdir(), "forge-node-"));
  const option = `--snapshot-blob=${join(toolchain, "snapshot.blob")}`;
  execFileSync(process.execPath, [option, "--build-snapshot", "node:generate_default_snapshot"]);
  chmodSync(toolchain, 0o755);
  mkdirSync(join(toolchain, "bin"));
  const launcher = `#!/bin/sh\nNODE_OPTIONS='${JSON.stringify(option)} '$NODE_OPTIONS exec '${process.execPath}' "$@"\n`;
  writeFileSync(join(toolchain, "bin/node"), launcher, { mode: 0o755 });
  symlinkSync(join(process.execPath, "../../include"), join(toolchain, "include"));
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} ${JSON.stringify(option)}`;
  process.env.FORGE_TEST_TOOLCHAINS = toolchain;
  return () => rmSync(toolchain, { recursive: true });
}
