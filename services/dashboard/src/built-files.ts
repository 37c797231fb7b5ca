import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildFolder, SOURCES } from "./location.ts";

let latest: Promise<unknown> = Promise.resolve();

/** The folder of the built page. It is built if need be, in a process of its own, which takes Vite's memory with it. */
export function builtFiles(): Promise<string> {
  const found = latest.then(findOrBuild);
  latest = found.catch(() => {});
  return found;
}

async function findOrBuild(): Promise<string> {
  const folder = await buildFolder();
  if (!existsSync(folder)) await promisify(execFile)(process.execPath, [join(SOURCES, "build.ts")]);
  return folder;
}
