import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeNeeding, dockerAnswers } from "@floorforge/testkit/docker";
import { startForge } from "@floorforge/testkit/forge";
import { script, source, sourcePath } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";
import { prepareStack, run, succeeds } from "./stack.ts";

const PATIENCE_MS = 180_000;
const IMAGES = ["floorforge", ...["node", "redis", "postgres", "prometheus"].map((name) => `floorforge-base/${name}`)];

const available =
  (await dockerAnswers()) &&
  (await succeeds("docker-compose", "version")) &&
  (await succeeds("docker", "image", "inspect", ...IMAGES));

// Each look starts a program, so they are spaced out.
const eventually = (what, probe) => until(what, () => probe().finally(() => sleep(500)), PATIENCE_MS);

describeNeeding("docker-compose and the images of `build-images --local-bases`", available)("the Compose stack", () => {
  test("meets a goal through a killed worker, and comes back from its backup", { timeout: 600_000 }, async () => {
    let stalls = true;
    const model = script(["ink"], { "david.build": () => (stalls ? { hang: true } : undefined) });
    await using forge = await startForge(model, { serve: false });
    await using stack = await prepareStack(forge);
    const { compose } = stack;
    const up = (...options) => compose("up", "--detach", "--no-build", "--pull", "never", ...options);
    const ready = () =>
      eventually("/readyz", async () => (await fetch(`${forge.url}/readyz`)).ok).catch(async (cause) => {
        throw new Error(`${await compose("logs", "--tail", "10")}\n${await forge.log()}`, { cause });
      });

    // Vex works outside the stack, and shares only Redis with it, over TLS.
    await up("--scale", "agent-vex=0");
    const untrusting = await forge.start(["agent-vex"], { REDIS_URL: stack.tlsUrl });
    await eventually("the unknown certificate's refusal", async () => /certificate/.test(await forge.log()));
    await untrusting.stop();
    const vex = await forge.start(["agent-vex"], { REDIS_URL: stack.tlsUrl, NODE_EXTRA_CA_CERTS: stack.certificate });
    await ready();
    expect(await (await forge.api("/")).text()).toMatch(/<script[^>]+\/assets\//);

    const posted = await forge.post();
    await until("David to be at work", () => forge.model.of("david.build").length > 0, PATIENCE_MS);
    const victim = await compose("ps", "--quiet", "agent-david");
    await run({}, "docker", "rm", "--force", victim);
    stalls = false;
    await up("--no-deps", "--scale", "agent-david=2", "agent-david");

    const goal = await forge.settled(posted);
    expect(goal).toMatchObject({ status: "met", floors: [{ status: "live", iterations: 1 }] });
    await eventually("its rows", async () => (await stack.sql("SELECT id FROM floorforge.goals")) === goal.id);
    expect(await stack.sql("SELECT id, status FROM floorforge.floors")).toBe("ink|live");
    expect(Number(await stack.sql("SELECT count(*) FROM floorforge.events"))).toBe((await forge.events(goal)).length);
    const reaches = (query, least) => eventually(query, async () => (await stack.prometheus(query)) >= least);
    await reaches('sum(forge_goals_ended_total{status="met"})', 1);
    await reaches('sum(forge_model_tokens_total{agent="david"})', 1);
    await reaches('sum(up{component="agent-david"})', 2);
    await reaches("count(count by (component) (up == 1))", 11);
    await eventually("every health check to pass", async () =>
      (await compose("ps", "--all", "--format", "{{.Service}} {{.Health}}"))
        .split("\n")
        .every((line) => /^model\b| healthy$/.test(line)),
    );

    const waiting = await forge.build({ reviewPlan: true });
    const signingKey = () => stack.exec("notary", "cat", "/data/keys/signing.pub.pem");
    const [key, backup] = [await signingKey(), join(forge.dir, "backup")];
    await stack.script("backup", backup);
    await expect(stack.script("restore", backup)).rejects.toThrow("holds data already");
    await vex.stop();
    await stack.down();
    await stack.script("restore", backup);
    await up("gateway", "notary");
    await eventually("the waiting goal", async () => (await forge.goal(waiting)).waitingFor === "approval");
    expect(await (await forge.clone(goal)).read(sourcePath("ink"))).toBe(source("ink"));
    expect(await signingKey()).toBe(key);
  });
});
