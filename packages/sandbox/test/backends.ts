import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dockerAnswers } from "@floorforge/testkit/docker";
import { describe, test } from "vitest";
import { chooseBackend } from "../src/open.ts";
import { sandboxSettings } from "../src/settings.ts";
import { cleanEnv } from "./support.ts";

async function whyNot(name) {
  if (name === "docker" && !(await dockerAnswers())) return "No engine answers at DOCKER_HOST";
  const cacheDir = mkdtempSync(join(tmpdir(), "forge-sandbox-"));
  const { refusals } = await chooseBackend(cleanEnv, sandboxSettings({ FORGE_SANDBOX: name }), cacheDir);
  rmSync(cacheDir, { recursive: true });
  return refusals[0]?.reason.message;
}

/** Declares one suite for each back end. One that cannot run says so, and fails in CI. */
export async function onEachBackend(suite, names = ["bubblewrap", "docker"]) {
  for (const name of names) {
    const reason = await whyNot(name);
    // Below a step's own time limit, which would otherwise end the steps that a test expects to be killed.
    if (!reason) describe(name, { timeout: 180_000 }, () => suite(name));
    else {
      test(`${name} is available`, ({ skip }) => {
        if (process.env.CI) throw new Error(reason);
        skip(reason);
      });
    }
  }
}
