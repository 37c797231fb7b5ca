import { startForge } from "@floorforge/testkit/forge";
import { FLOORS, script, shellChecks } from "@floorforge/testkit/project";
import { type Measure, ms, timed } from "../figures.ts";
import { build } from "../goals.ts";

const LATENCY_MS = 2000;
// Plan, research and gate 1; then checks, build, gate 2 and approval on each of four dependent floors.
const CHAIN_MS = (3 + 4 * 4) * LATENCY_MS;

export const wholeBuild: Measure = async function* (backends) {
  for (const backend of backends) {
    const options = { latencyMs: LATENCY_MS, env: { FORGE_SANDBOX: backend } };
    await using forge = await startForge(script(FLOORS, shellChecks), options);
    const took = await timed(() => build(forge));
    yield {
      name: `Five floors over their longest chain of calls, ${backend}`,
      value: took / CHAIN_MS,
      atMost: backend === "docker" ? 1.15 : 1.05,
      from: `${ms(took)} over ${ms(CHAIN_MS)}`,
    };
  }
};
