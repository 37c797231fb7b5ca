import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "@floorforge/contracts";
import { type Settings, serviceSettings } from "@floorforge/service/settings";
import { linesOfEnvFile, readEnvFile } from "./env-file.ts";
import { useNetworkSettings } from "./network.ts";

/** This installation: its variables, and the settings read from them. */
export type Installation = { env: Environment; settings: Settings };

export const homeFolder = (): string => serviceSettings({ FORGE_HOME: process.env.FORGE_HOME }).home;

export const settingsFile = (home: string): string => join(home, "settings.env");

/** Where a command that opens a sandbox of its own keeps what setup fetched. */
export const cacheFolder = (home: string): string => join(home, "cache", "cli");

const SETTINGS_HEADING = "# Floorforge's keys and settings, one NAME=value a line. The environment overrides them.";

export const savedSettings = (home: string): Environment => readEnvFile(settingsFile(home));

/** Sets these variables, and keeps the file's other lines. */
export function saveSettings(home: string, values: Record<string, string>): void {
  const isReplaced = (line: string) => Object.keys(parseEnv(line)).some((name) => name in values);
  const kept = (linesOfEnvFile(settingsFile(home)) ?? [SETTINGS_HEADING]).filter((line) => !isReplaced(line));
  const added = Object.entries(values).map(([name, value]) => `${name}='${value}'`);
  writePrivateFile(settingsFile(home), `${[...kept, ...added].join("\n")}\n`);
}

/** The environment, over the file that `init` writes. An empty variable counts as unset. */
function loadEnvironment(): Environment {
  const home = homeFolder();
  const given = Object.entries(process.env).filter(([, value]) => value?.trim());
  return { ...savedSettings(home), ...Object.fromEntries(given), FORGE_HOME: home };
}

export function loadInstallation(): Installation {
  const given = loadEnvironment();
  const env = { ...given, ...useNetworkSettings(given) };
  return { env, settings: serviceSettings(env) };
}

export const makePrivateFolder = (path: string): void => void mkdirSync(path, { recursive: true, mode: 0o700 });

/** Only its owner can read the file, and no reader sees half of it. */
export function writePrivateFile(path: string, content: string): void {
  makePrivateFolder(dirname(path));
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
