import { execFile, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeNeeding } from "@floorforge/testkit/docker";
import { startForge } from "@floorforge/testkit/forge";
import { reply, script, shellChecks, submit } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";

const { FUZZ_EXAMPLES, FUZZ_SEED = "8" } = process.env;
const installed = !spawnSync("schemathesis", ["--version"]).error;

const SKILL = { name: "echo", description: "Repeats.", instructions: "Run it.", script: 'printf %s "$1"' };
const TASK = { goal: "repeat a word", example_inputs: ["word"], expected_assert: '[ "$OUTPUT" = "$INPUT" ]' };

// Most path parameters name things that exist, so that real answers are compared with the description too.
const settingsFor = (known) => `
[dictionaries]
${Object.entries(known)
  .map(([name, values]) => `${name} = { values = ${JSON.stringify(values)} }`)
  .join("\n")}

[parameters]
${Object.keys(known)
  .map((name) => `"path.${name}" = { dictionary = "${name}", probability = 0.8 }`)
  .join("\n")}

[checks]
# JSON Schema cannot say that a plan has no cycle or that an upload exists, so a valid request may still get a 400.
positive_data_acceptance.enabled = false
`;

describeNeeding("Schemathesis", installed)("the API under generated requests", () => {
  test("gives no 5xx, and nothing that /openapi.json does not describe", { timeout: 30 * 60_000 }, async () => {
    await using forge = await startForge(
      script(["ink"], { ...shellChecks, "david.skill": () => reply(submit(SKILL)) }),
      { without: ["trials"] },
    );
    const [{ id, plan }, { skillId }] = await Promise.all([forge.build(), forge.build({ kind: "skill", task: TASK })]);
    const { stage } = (await forge.events({ id })).find(({ task }) => task === "david.build");
    const known = { id: [id, skillId], floor: ["ink"], stage: [stage], artifact: [plan] };
    // Without agents and a sandbox, generated goals are stored and planned but never worked on.
    await forge.servers[0].stop();
    await forge.start(["gateway", "planner"]);
    await until("the gateway", () => forge.goal({ id }), 60_000);
    writeFileSync(join(forge.dir, "schemathesis.toml"), settingsFor(known));

    const run = async (...options) => {
      const command = [
        ...["run", `${forge.url}/openapi.json`, "--header", `Authorization: Bearer ${forge.env.FORGE_TOKEN}`],
        // As through a proxy, so that no generated path is taken for a folder of this machine.
        ...["--header", "X-Forwarded-For: 192.0.2.1"],
        ...[
          "--seed",
          FUZZ_SEED,
          "--max-examples",
          FUZZ_EXAMPLES ?? "6",
          "--generation-database",
          "none",
          "--no-shrink",
        ],
        ...["--phases", FUZZ_EXAMPLES ? "coverage,fuzzing,stateful" : "fuzzing", ...options],
      ];
      const { promise, resolve } = Promise.withResolvers();
      execFile("schemathesis", command, { cwd: forge.dir }, (error, stdout, stderr) =>
        resolve([error, stdout + stderr]),
      );
      const [error, report] = await promise;
      if (FUZZ_EXAMPLES) console.info(report);
      expect.soft(error?.code, report).toBeUndefined();
    };
    // Reads go first, while the built goal is still there. /readyz rightly answers 503 here.
    await run("--include-method", "GET", "--exclude-path", "/readyz");
    await run("--exclude-method", "GET");
  });
});
