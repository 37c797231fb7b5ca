import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@floorforge/contracts";
import { NewerFormat } from "@floorforge/contracts/formats";
import type { Settings } from "@floorforge/service/settings";
import { z } from "zod";
import { isRunning, KnownProcess } from "./processes.ts";
import { readRecordIfSound, writeRecord } from "./records.ts";

/** What a server with a gateway says of itself in FORGE_HOME. */
const ServerRecord = KnownProcess.extend({
  url: z.string(),
  version: z.string(),
  settingsDigest: z.string(),
  /** Set when the command line started it, and so may replace it. */
  managed: z.object({ token: z.string() }).optional(),
});
export type ServerRecord = z.infer<typeof ServerRecord>;

const SERVER_VARIABLES = [
  /^FORGE_(?!URL$|HOME$)/,
  /^(ANTHROPIC|AZURE_OPENAI|OPENROUTER|OPENAI|GEMINI|GOOGLE_GEMINI|TAVILY|BRAVE|PERPLEXITY|OPENCLAW|TELEGRAM)_/,
  /^(REDIS_URL|POSTGRES_URL|DOCKER_HOST|SEARCH_PROVIDER|AGENT_ROUTING_MODE|CLAUDE_SKILLS_DIR)$/,
  /^(AWS_(BEARER_TOKEN_BEDROCK|REGION|PROFILE|ACCESS_KEY_ID)|CLOUD_ML_REGION|HTTPS?_PROXY|NODE_EXTRA_CA_CERTS)$/,
];

const isSetting = (name: string): boolean => SERVER_VARIABLES.some((pattern) => pattern.test(name));

export function settingsDigest(env: Environment): string {
  const pairs = Object.keys(env)
    .filter(isSetting)
    .sort()
    .map((name) => [name, env[name]]);
  return createHash("sha256").update(JSON.stringify(pairs)).digest("hex");
}

export function localUrl({ host, port }: Settings): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

const recordFile = (home: string) => join(home, "server.json");

export const serverLog = (home: string): string => join(home, "server.log");

/** The server of this home, if its process still runs. */
export function runningServer(home: string): ServerRecord | undefined {
  const record = readRecordIfSound(recordFile(home), ServerRecord);
  return record && isRunning(record) ? record : undefined;
}

export const recordServer = (home: string, record: ServerRecord): void => writeRecord(recordFile(home), record);

/** False once its home has gone, or another server, of a later release too, has taken it over. */
export function isThisServer(home: string): boolean {
  try {
    return runningServer(home)?.pid === process.pid;
  } catch (error) {
    if (error instanceof NewerFormat) return false;
    throw error;
  }
}

export function forgetThisServer(home: string): void {
  if (isThisServer(home)) rmSync(recordFile(home), { force: true });
}
