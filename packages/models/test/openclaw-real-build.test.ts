import { startForge } from "@floorforge/testkit/forge";
import { script } from "@floorforge/testkit/project";
import { expect, onTestFinished, test } from "vitest";
import { emptyHome, standIn } from "./helpers.ts";
import { startRealGateway } from "./real-gateway.ts";

const executable = process.env.FORGE_TEST_OPENCLAW;

test.runIf(executable)("a build passes through the real OpenClaw gateway", { timeout: 400_000 }, async () => {
  const model = await standIn(script(["ink", "north", "south"]), { provider: "behind-openclaw" });
  const gateway = await startRealGateway({ executable, home: emptyHome(), model });
  onTestFinished(gateway.close);
  await expect.poll(gateway.isReady, { timeout: 180_000, interval: 500 }).toBe(true);

  const env = { ...gateway.env, AGENT_ROUTING_MODE: "gateway-only", FORGE_LEASE_MS: "30000" };
  await using forge = await startForge(script(), { env });
  const goal = await forge.build();
  expect(goal.floors.map(({ status }) => status)).toEqual(["live", "live", "live"]);
  expect(goal.spentUsd).toBeGreaterThan(0);
  expect(forge.model.calls).toEqual([]);
  expect((await forge.events(goal)).map(({ type }) => type)).toContain("gateway.connected");
});
