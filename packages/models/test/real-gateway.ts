import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Starts the real OpenClaw gateway on loopback, offline, with `model` as its only provider. */
export async function startRealGateway({ executable, home, model }) {
  const port = await freePort();
  const token = "a-token-for-this-test-only";
  const models = ["claude-opus-5-6", "claude-sonnet-5-6"].map((id) => ({
    id,
    name: id,
    contextWindow: 1_000_000,
    maxTokens: 32_000,
  }));
  const anthropic = {
    baseUrl: model.url,
    apiKey: model.apiKey,
    api: "anthropic-messages",
    request: { allowPrivateNetwork: true },
    models,
  };
  const config = {
    gateway: { mode: "local", bind: "loopback", port, auth: { mode: "token", token } },
    update: { checkOnStart: false },
    plugins: { enabled: false },
    models: { catalogRefresh: { enabled: false }, providers: { anthropic } },
    agents: {
      defaults: { model: { primary: "anthropic/claude-opus-5-6" }, utilityModel: "", heartbeat: { every: "0m" } },
    },
  };
  mkdirSync(join(home, ".openclaw"), { recursive: true });
  writeFileSync(join(home, ".openclaw/openclaw.json"), JSON.stringify(config));
  const switches = ["DISABLE_BONJOUR", "NO_RESPAWN", "SKIP_CHANNELS", "NO_AUTO_UPDATE"].map((name) => [
    `OPENCLAW_${name}`,
    "1",
  ]);
  const child = spawn(process.execPath, [executable, "gateway"], {
    env: {
      HOME: home,
      PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
      OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
      ...Object.fromEntries(switches),
    },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(child, "exit");
  return {
    env: { OPENCLAW_GATEWAY_URL: `ws://127.0.0.1:${port}`, OPENCLAW_GATEWAY_TOKEN: token },
    isReady: () =>
      fetch(`http://127.0.0.1:${port}/readyz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    async close() {
      child.kill();
      await ended;
    },
  };
}
