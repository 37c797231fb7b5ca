import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import type { Forge } from "@floorforge/testkit/forge";
import { cleanEnvironment } from "@floorforge/testkit/process";
import { freePort } from "@floorforge/testkit/redis";

const ROOT = join(import.meta.dirname, "../..");
export const SECRETS = ["REDIS_PASSWORD", "POSTGRES_PASSWORD", "GRAFANA_PASSWORD", "FORGE_TOKEN"];

/** Runs a program in the checkout. Compose reads no .env of the developer's. */
export async function run(env: Record<string, string>, program: string, ...args: string[]): Promise<string> {
  const options = { cwd: ROOT, env: { ...cleanEnvironment(), COMPOSE_DISABLE_ENV_FILE: "1", ...env } };
  return (await promisify(execFile)(program, args, options)).stdout.trim();
}

export const succeeds = (program: string, ...args: string[]): Promise<boolean> =>
  run({}, program, ...args).then(
    () => true,
    () => false,
  );

async function makeCertificate(dir: string): Promise<string> {
  const [key, certificate] = [join(dir, "redis.key"), join(dir, "redis.crt")];
  await mkdir(dir);
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=redis -addext subjectAltName=IP:127.0.0.1";
  await run({}, "openssl", ...request.split(" "), "-keyout", key, "-out", certificate);
  await chmod(key, 0o644);
  return certificate;
}

/** The Compose stack under a name of its own, with `forge`'s port, token and model. Use it with `await using`. */
export async function prepareStack(forge: Forge) {
  const certificate = await makeCertificate(join(forge.dir, "tls"));
  const bridge = createServer((socket) => {
    pipeline(socket, connect(Number(new URL(forge.model.url).port), "127.0.0.1"), socket, () => {});
  }).listen(join(forge.dir, "model.sock"));
  await once(bridge, "listening");

  const envFile = join(forge.dir, "stack.env");
  const settings: Record<string, string> = {
    ...Object.fromEntries(SECRETS.map((name) => [name, randomBytes(16).toString("hex")])),
    FORGE_TOKEN: forge.env.FORGE_TOKEN,
    FORGE_PORT: forge.env.FORGE_PORT,
    FORGE_LEASE_MS: "6000",
    FORGE_ARCHIVE_AFTER_SECONDS: "0",
    ANTHROPIC_API_KEY: forge.model.apiKey,
    ANTHROPIC_BASE_URL: "http://model",
    DOCKER_SOCKET: new URL(process.env.DOCKER_HOST).pathname,
    REDIS_IMAGE: "floorforge-base/redis",
    POSTGRES_IMAGE: "floorforge-base/postgres",
    PROMETHEUS_IMAGE: "floorforge-base/prometheus",
    REDIS_TLS_LISTEN: `127.0.0.1:${await freePort()}`,
    REDIS_TLS_DIR: join(forge.dir, "tls"),
    STAND_IN_DIR: forge.dir,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  await writeFile(envFile, lines.join(""));
  const env = {
    COMPOSE_PROJECT_NAME: `floorforge-test-${randomBytes(4).toString("hex")}`,
    COMPOSE_FILE: "docker-compose.yml:infra/compose/redis-tls.yml:test/compose/overrides.yml",
    COMPOSE_ENV_FILES: envFile,
  };
  const compose = (...args: string[]) => run(env, "docker-compose", ...args);
  const exec = (service: string, ...args: string[]) => compose("exec", "-T", service, ...args);
  const down = () => compose("down", "--volumes", "--timeout", "0");

  return {
    ...{ compose, exec, down, certificate },
    tlsUrl: `rediss://:${settings.REDIS_PASSWORD}@${settings.REDIS_TLS_LISTEN}`,
    script: (name: string, ...args: string[]) => run(env, join(ROOT, "infra/scripts", name), ...args),
    sql: (query: string) => exec("postgres", "psql", "--username", "floorforge", "-At", "--command", query),
    async prometheus(query: string): Promise<number> {
      const url = `http://127.0.0.1:9090/api/v1/query?${new URLSearchParams({ query })}`;
      return Number(JSON.parse(await exec("prometheus", "wget", "-qO-", url)).data.result[0]?.value[1]);
    },
    async [Symbol.asyncDispose]() {
      bridge.close();
      await down();
    },
  };
}
