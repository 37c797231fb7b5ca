import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { describeNeeding } from "@floorforge/testkit/docker";
import { expect, test } from "vitest";
import { run, SECRETS, succeeds } from "./stack.ts";

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const secrets = Object.fromEntries(SECRETS.map((name) => [name, `the-${name}`]));
const config = async (env) => JSON.parse(await run(env, "docker-compose", "config", "--format", "json"));

describeNeeding("docker-compose", await succeeds("docker-compose", "version"))("docker-compose.yml", () => {
  test.each(SECRETS)("does not start without %s", async (name) => {
    expect(parseEnv(read(".env.example"))[name]).toBe("");
    await expect(config({ ...secrets, [name]: "" })).rejects.toThrow(name);
  });

  test("gives each service only what it needs", async () => {
    const { services } = await config({ ...secrets, ANTHROPIC_API_KEY: "the-model-key" });
    const those = (holds) => Object.keys(services).filter((name) => holds(services[name]));
    const holding = (text) => those((service) => JSON.stringify(service).includes(text));
    expect(holding("docker.sock")).toEqual(["sandbox-runner"]);
    expect(holding("the-model-key")).toEqual(Object.keys(services).filter((name) => name.startsWith("agent-")));
    expect(holding("the-FORGE_TOKEN")).toEqual(["gateway"]);
    expect(holding("the-POSTGRES_PASSWORD")).toEqual(["archiver", "gateway", "postgres"]);
    expect(holding("/data/keys")).toEqual(["notary"]);
    expect(those(({ ports }) => ports)).toEqual(["gateway", "grafana"]);
    expect(those(({ ports }) => ports?.some(({ host_ip }) => host_ip !== "127.0.0.1"))).toEqual([]);
    expect(those(({ healthcheck }) => !healthcheck)).toEqual([]);
  });
});

test(".env.example lists every setting that Compose takes", () => {
  const compose = read("docker-compose.yml") + read("infra/compose/redis-tls.yml");
  const taken = [...compose.matchAll(/\$\{(\w+)|^ +([A-Z_]+):$/gm)].map(([, used, passed]) => used ?? passed);
  const forAllAgents = taken.map((name) => name.replace(/(?<=_MODEL)_[A-Z]+$/, ""));
  const listed = read(".env.example").match(/\w+(?==)/g);
  expect(listed).toEqual(expect.arrayContaining(forAllAgents));
});
