import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startForge } from "@floorforge/testkit/forge";
import { startModel } from "@floorforge/testkit/model";
import { script, shellChecks } from "@floorforge/testkit/project";
import { startSite } from "@floorforge/testkit/search";
import { until } from "@floorforge/testkit/until";
import { expect, onTestFinished, test } from "vitest";

const builder = script(["ink"], shellChecks);
const eventsOf = async (forge, goal, pattern) =>
  (await forge.events(goal)).map(({ type }) => type).filter((type) => pattern.test(type));

// Every other test builds through Anthropic's SDK.
test.for(["openai", "gemini", "local", "bedrock", "vertex", "foundry", "azure", "openrouter"])(
  "with only %s set up, a whole build goes through it",
  async (provider) => {
    await using forge = await startForge(builder, { provider, without: ["trials"] });
    const goal = await forge.build();
    expect(goal.status).toBe("met");
    expect(new Set(Object.keys(goal.cost.byModel).map((id) => id.split("/")[0]))).toEqual(new Set([provider]));
  },
);

test("a build goes through an OpenClaw gateway, over one connection", async () => {
  await using forge = await startForge(builder, {
    provider: "openclaw",
    without: ["trials"],
    env: { AGENT_ROUTING_MODE: "gateway-only" },
  });
  const goal = await forge.build();
  expect(goal.status).toBe("met");
  expect(await eventsOf(forge, goal, /^(gateway|breaker)/)).toEqual(["gateway.connected"]);
});

test("with the gateway down and one model refused, the breaker opens and the fallback finishes the build", async () => {
  await using down = await startSite((_request, response) => response.writeHead(503).end());
  const spare = await startModel(builder, { provider: "gemini" });
  onTestFinished(spare.close);
  const env = {
    ...spare.env,
    OPENCLAW_GATEWAY_URL: `ws://${down.host}`,
    OPENCLAW_GATEWAY_TOKEN: "test",
    FORGE_FALLBACK_MODEL_DAVID: "gemini-3.8-flash",
  };
  const noCredit = { ...shellChecks, "david.build": () => ({ status: 402 }) };
  await using forge = await startForge(script(["ink"], noCredit), { env, without: ["trials"] });
  const goal = await forge.build();
  expect(goal.status).toBe("met");
  expect(await eventsOf(forge, goal, /^(gateway|breaker)/)).toEqual(["breaker.opened"]);
  expect(spare.calls.map(({ task }) => task)).toEqual(["david.build"]);
});

const claude = process.env.FORGE_TEST_CLAUDE_CODE;

test.skipIf(!claude)(
  "a build goes through the real Claude Code, waits out its usage limit, and serves its owner alone",
  async () => {
    await using home = await mkdtempDisposable(join(tmpdir(), "claude-home-"));
    const limit = () => ({
      status: 429,
      headers: {
        "anthropic-ratelimit-unified-status": "rejected",
        "anthropic-ratelimit-unified-representative-claim": "five_hour",
        "anthropic-ratelimit-unified-reset": `${Math.ceil(Date.now() / 1000) + 2}`,
      },
    });
    const limited = (call) => {
      if (call.task === "vex.gate2" && call.nth === 1) return { text: "Let me", stop: "cut" };
      return call.task === "david.build" && call.nth === 1 ? limit() : builder(call);
    };
    await using forge = await startForge(limited, {
      provider: "claude-code",
      without: ["trials"],
      env: { FORGE_CLAUDE_CODE: claude, HOME: home.path },
    });
    const waiting = await forge.build();
    expect(waiting).toMatchObject({ waitingFor: "provider", reason: expect.stringMatching(/usage limit.*by itself/) });
    await until("the goal to be met", async () => (await forge.goal(waiting)).status === "met", 120_000);
    expect((await forge.cli("status", waiting.id)).stdout).toMatch(/Set aside from the budget.*list price/s);

    const { token } = await forge.json("/v1/tokens", { name: "ada" });
    const theirs = await (
      await forge.api("/v1/goals", { text: "A stamp" }, { authorization: `Bearer ${token}` })
    ).json();
    expect(await forge.settled(theirs)).toMatchObject({
      spentUsd: 0,
      reason: expect.stringContaining('not the token "ada"'),
    });
  },
);

test("a turn through OpenClaw is reserved at all that it may write", async () => {
  await using forge = await startForge(builder, { provider: "openclaw" });
  // 128,000 tokens of Opus's output cost $2.56.
  const { waitingFor, neededUsd } = await forge.build({ budgetUsd: 2 });
  expect([waitingFor, neededUsd > 2.56, forge.model.calls]).toEqual(["budget", true, []]);
});
