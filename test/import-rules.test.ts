import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const repository = join(import.meta.dirname, "..");

test("the import rules refuse each forbidden import, of types too, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const importing = (name) => `import type { T } from "@floorforge/${name}"; export type U = T;`;
  const sources = {
    "packages/contracts": "",
    "packages/testkit": "",
    "packages/receipts": importing("contracts"),
    "packages/workspace": importing("receipts"),
    "packages/store": importing("receipts"),
    "packages/agent": importing("notary"),
    "packages/workflows": 'import "node:fs";',
    "packages/models": 'import "../../contracts/src/index.ts";',
    "packages/client": `import "node:http"; import "@floorforge/receipts"; ${importing("contracts")}`,
    "packages/local-server": importing("delivery"),
    "packages/delivery": importing("client"),
    "packages/evaluation": importing("delivery"),
    "services/mcp": `import "node:child_process"; import "@floorforge/store"; ${importing("cli")}`,
    "services/notary": importing("receipts"),
    "services/gateway": importing("notary"),
    "services/planner": importing("testkit"),
    "services/cli": importing("notary"),
  };
  mkdirSync(join(root, "node_modules/@floorforge"), { recursive: true });
  for (const [folder, source] of Object.entries(sources)) {
    mkdirSync(join(root, folder, "src"), { recursive: true });
    writeFileSync(join(root, folder, "src/index.ts"), `${source}\nexport type T = string;`);
    writeFileSync(join(root, folder, "package.json"), '{ "exports": { ".": "./src/index.ts" } }');
    symlinkSync(join(root, folder), join(root, "node_modules/@floorforge", folder.split("/")[1]));
  }

  const { stdout } = spawnSync(
    join(repository, "node_modules/.bin/depcruise"),
    ["--config", join(repository, ".dependency-cruiser.js"), "--output-type", "json", "packages", "services"],
    { cwd: root, encoding: "utf8" },
  );

  const refused = JSON.parse(stdout)
    .summary.violations.filter(({ rule }) => rule.severity === "error")
    .map(({ from, rule }) => `${from.split("/")[1]}: ${rule.name}`);
  expect(refused.sort()).toEqual([
    "agent: packages-import-no-service",
    "client: client-runs-in-a-browser",
    "client: client-runs-in-a-browser",
    "gateway: only-cli-composes-services",
    "local-server: packages-import-downwards",
    "mcp: mcp-is-a-thin-face",
    "mcp: mcp-is-a-thin-face",
    "mcp: only-cli-composes-services",
    "models: no-paths-into-other-packages",
    "planner: testkit-is-for-tests",
    "store: packages-import-downwards",
    "workflows: workflows-are-pure",
    "workspace: packages-import-downwards",
  ]);
});
