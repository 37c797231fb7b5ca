import { createHash, randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { packFiles } from "../src/archive.ts";
import { assemble, chooseBackend } from "../src/open.ts";
import { sandboxSettings } from "../src/settings.ts";

const INHERITED = /^(PATH|HOME|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|DOCKER_HOST)$/;
export const cleanEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));

export const file = (path, content, mode = "100644") => ({ path, mode, content: Buffer.from(content) });
const filesOf = (texts) => Object.entries(texts).map(([path, content]) => file(path, content));
export const everything = async (changed) => changed.map(({ path }) => path);
export const textsOf = (files) => Object.fromEntries(files.map(({ path, content }) => [path, content.toString()]));

async function treeOf(files) {
  const archive = await packFiles(Array.isArray(files) ? files : filesOf(files));
  return { id: createHash("sha1").update(JSON.stringify(files)).digest("hex"), tar: () => Readable.from(archive) };
}

/** A sandbox with a private cache folder, and shorthands for its requests. */
export async function openFixture(backend, settings = {}, sharedCache = undefined) {
  const cacheDir = sharedCache ?? mkdtempSync(join(tmpdir(), "forge-sandbox-"));
  const env = { ...cleanEnv, FORGE_SANDBOX: backend, ...settings };
  const { backend: chosen, refusals } = await chooseBackend(env, sandboxSettings(env), cacheDir);
  if (!chosen) throw refusals[0].reason;
  // Most layers here serve one run, so further spares would be started for nothing.
  const sandbox = assemble(env, sandboxSettings(env), { ...chosen, spares: 1 }, cacheDir);
  const { signal } = new AbortController();
  const run = async (steps, { files = {}, ...request } = {}) =>
    sandbox.run({
      tree: await treeOf(files),
      layer: null,
      signal,
      steps: steps.map((step) => (typeof step === "string" ? { command: step } : step)),
      ...request,
    });
  const close = async () => {
    await sandbox.close();
    if (!sharedCache) rmSync(cacheDir, { recursive: true });
  };
  return {
    sandbox,
    cacheDir,
    run,
    step: async (step, request = {}) => (await run([step], request)).steps[0],
    setup: (command, { files = {}, ...request } = {}) =>
      sandbox.setup({ key: randomUUID(), inputs: filesOf(files), command, lockFileNames: [], signal, ...request }),
    close,
    [Symbol.asyncDispose]: close,
  };
}

export async function loopbackServer(answer = "served") {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end(answer);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { port: server.address().port, requests, [Symbol.dispose]: close };
}

/** A command that never ends, and a way to see from the host whether it is running. */
export function markedSleep() {
  const seconds = `600.${Math.random().toString().slice(2)}`;
  const commandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  return {
    command: `sleep ${seconds}`,
    isRunning: () => readdirSync("/proc").some((pid) => commandLine(pid) === `sleep\0${seconds}\0`),
  };
}
