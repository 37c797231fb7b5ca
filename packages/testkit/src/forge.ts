import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Goal, GoalEvent, PolicyPart } from "@floorforge/contracts";
import { execa } from "execa";
import { type ModelOptions, type Script, startModel } from "./model.ts";
import { CLI, cleanEnvironment, type Server, startServer } from "./process.ts";
import { GOAL } from "./project.ts";
import { freePort } from "./redis.ts";
import { startSparing } from "./sparing.ts";
import { until } from "./until.ts";

const TOKEN = "testkit-token-that-opens-a-test-gateway";

export type ForgeOptions = ModelOptions & {
  env?: Record<string, string>;
  /** False starts no server: the test does, or the CLI starts its own. */
  serve?: boolean;
  /** Parts of the proof that `post` and `cli` leave out. Each runs many sandboxes, which a test of something else need not. */
  without?: PolicyPart[];
};

export type Forge = Awaited<ReturnType<typeof startForge>>;

/** The whole product with an empty home and a clean environment, and a scripted model behind it. Use it with `await using`. */
export async function startForge(
  script: Script,
  { env: extra, serve = true, without, ...modelOptions }: ForgeOptions = {},
) {
  const dir = await mkdtemp(join(tmpdir(), "forge-"));
  const model = await startModel(script, modelOptions);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = { FORGE_HOME: join(dir, "home"), FORGE_PORT: `${port}`, FORGE_TOKEN: TOKEN, FORGE_LEASE_MS: "4000" };
  const env: Record<string, string> = { ...cleanEnvironment(), ...settings, ...model.env, ...extra };
  const sparing = without && (await startSparing(url, without));
  const cliUrl = sparing?.url ?? url;
  const servers: Server[] = [];
  const log = () => readFile(join(dir, "serve.log"), "utf8");

  const api = (path: string, body?: unknown, headers: Record<string, string> = {}) =>
    fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", ...headers },
    });
  const json = async <T>(path: string, body?: unknown): Promise<T> => {
    const response = await api(path, body);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as T;
  };
  const goal = ({ id }: Pick<Goal, "id">) => json<Goal>(`/v1/goals/${id}`);

  const forge = {
    ...{ dir, url, cliUrl, env, model, servers, log, api, json, goal },
    /** Starts `floorforge serve` for these services, or for all, in a process group of its own. */
    async start(services: string[] = [], overrides: Record<string, string> = {}, cwd = dir): Promise<Server> {
      await mkdir(cwd, { recursive: true });
      const server = startServer(services, { ...env, ...overrides }, cwd, join(dir, "serve.log"));
      servers.push(server);
      return server;
    },
    async ready(): Promise<void> {
      const failure = () => servers.at(-1)?.exitCode();
      try {
        await until("/readyz", async () => failure() || (await fetch(`${url}/readyz`)).ok, 60_000);
        if (failure()) throw new Error(`serve exited with status ${failure()}`);
      } catch (cause) {
        throw new Error(`The services did not become ready:\n${(await log()).slice(-2000)}`, { cause });
      }
    },
    post: (fields: Record<string, unknown> = {}) => json<Goal>("/v1/goals", { text: GOAL, without, ...fields }),
    /** The goal once it has stopped running, with its floors by id. */
    async settled(posted: Pick<Goal, "id">) {
      const current = await until(
        "the goal to settle",
        () => goal(posted).then((now) => now.status !== "running" && now),
        150_000,
      );
      return { ...current, floor: Object.fromEntries(current.floors.map((floor) => [floor.id, floor])) };
    },
    build: async (fields?: Record<string, unknown>) => forge.settled(await forge.post(fields)),
    command: ({ id }: Pick<Goal, "id">, name: string, body: unknown = {}) =>
      json<Goal>(`/v1/goals/${id}/${name}`, body),
    async events({ id }: Pick<Goal, "id">): Promise<GoalEvent[]> {
      const stream = await (await api(`/v1/goals/${id}/events?follow=false`)).text();
      return [...stream.matchAll(/^data: (.*)$/gm)].map(([, data = ""]) => JSON.parse(data));
    },
    /** Clones the goal's bundle into a new folder. */
    async clone({ id }: Pick<Goal, "id">) {
      const folder = await mkdtemp(join(dir, "clone-"));
      await writeFile(`${folder}.bundle`, await (await api(`/v1/goals/${id}/bundle`)).bytes());
      await execa("git", ["clone", "--quiet", `${folder}.bundle`, folder]);
      const git = async (...args: string[]) => (await execa("git", args, { cwd: folder })).stdout;
      return { folder, git, read: (path: string) => readFile(join(folder, path), "utf8") };
    },
    async cli(...args: string[]) {
      const options = {
        cwd: dir,
        env: serve ? { ...env, FORGE_URL: cliUrl } : env,
        extendEnv: false,
        reject: false,
        stdin: "ignore",
      } as const;
      const { exitCode: code, stdout, stderr } = await execa(process.execPath, [CLI, ...args], options);
      return { code, stdout, stderr };
    },
    async [Symbol.asyncDispose]() {
      sparing?.close();
      await model.close();
      await Promise.all(servers.map((server) => server.stop()));
      await rm(dir, { recursive: true, force: true, maxRetries: 5 });
      if (model.violations.length > 0)
        throw new Error(`The model's API would have refused: ${model.violations.join("; ")}`);
    },
  };
  if (serve) {
    await forge.start();
    await forge.ready().catch(async (error: unknown) => {
      await forge[Symbol.asyncDispose]();
      throw error;
    });
  }
  return forge;
}
