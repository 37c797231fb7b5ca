import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, type SkillFile, type SkillPromotion } from "@floorforge/contracts";
import { type FileSource, MANIFEST, PROVENANCE, permissionsOf, SCRIPT } from "./files.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Links are never followed: like devices and files too large for a skill, they read as empty. */
export function readSkillFolder(folder: string, below = ""): FileSource[] {
  return readdirSync(join(folder, below)).flatMap((name) => {
    const path = below + name;
    if (path === ".git") return [];
    const location = join(folder, path);
    // A name that is not UTF-8 cannot be found again.
    const stats = lstatSync(location, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return readSkillFolder(folder, `${path}/`);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return { path, mode: "other", read: () => Buffer.alloc(0) };
    return { path, mode: stats.mode & 0o100 ? "100755" : "100644", read: () => readFileSync(location) };
  });
}

export class FolderTaken extends InputError {}

function holds(folder: string, files: SkillFile[]): boolean {
  const found = readSkillFolder(folder);
  const isThere = ({ path, mode, content }: SkillFile) =>
    found.some((file) => file.path === path && file.mode === mode && file.read().equals(Buffer.from(content)));
  return found.length === files.length && files.every(isThere);
}

/** Puts the whole skill at `folder`, or nothing. Whatever else is there goes only with `force`. */
export function writeSkillFolder(folder: string, files: SkillFile[], force = false): SkillPromotion["outcome"] {
  const stranger = files.find(({ path }) => ![MANIFEST, SCRIPT, PROVENANCE].includes(path));
  if (stranger) throw new InputError(`This version does not know ${JSON.stringify(stranger.path)} as a skill's file.`);
  const existing = lstatSync(folder, { throwIfNoEntry: false });
  if (existing?.isDirectory() && holds(folder, files)) return "unchanged";
  const isFree = !existing || (existing.isDirectory() && readdirSync(folder).length === 0);
  if (!isFree && !force) throw new FolderTaken(`${folder} holds a different skill.`);

  mkdirSync(dirname(folder), { recursive: true });
  // One level down, where no agent takes the unfinished copy for a skill.
  const scratch = mkdtempSync(join(dirname(folder), `.${basename(folder)}-`));
  const [fresh, former] = [join(scratch, "new"), join(scratch, "old")];
  try {
    for (const file of files) {
      mkdirSync(dirname(join(fresh, file.path)), { recursive: true });
      writeFileSync(join(fresh, file.path), file.content, { mode: permissionsOf(file), flush: true });
    }
    if (existing) renameSync(folder, former);
    renameSync(fresh, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return isFree ? "created" : "replaced";
}
