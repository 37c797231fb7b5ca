import { isConfiguration, isLockFile, type Snapshot } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { textAt } from "./linked.ts";
import { asData } from "./sections.ts";

const INLINE_CHARACTERS = 40_000;
const SETTINGS_CHARACTERS = 3000;

type Context = Pick<StageContext, "repo">;

/** As many of these text files as fit. The agent can read the others itself. */
export async function fileSections(
  { repo }: Context,
  commit: string,
  paths: string[],
  room = INLINE_CHARACTERS,
): Promise<string[]> {
  const sections: string[] = [];
  for (const path of paths) {
    const text = (await textAt(repo, commit, path))?.text;
    if (text === undefined || text.length > room) continue;
    room -= text.length;
    sections.push(asData(path, text));
  }
  return sections;
}

export async function newFileSections(context: Context, base: Snapshot, now: Snapshot): Promise<string[]> {
  const paths = (await context.repo.changedPaths(base.commit, now.commit)).map(({ path }) => path);
  return fileSections(context, now.commit, paths);
}

/** Small manifests and runner settings, which whoever writes or runs tests would spend a turn to read. */
export async function settingsSections(
  context: Context,
  commit: string,
  shown: readonly string[] = [],
): Promise<string[]> {
  const paths = (await context.repo.list(commit))
    .map(({ path }) => path)
    .filter((path) => !path.includes("/") && isConfiguration(path) && !isLockFile(path) && !shown.includes(path));
  return fileSections(context, commit, paths, SETTINGS_CHARACTERS);
}
