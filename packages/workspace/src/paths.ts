import { posix } from "node:path";
import { InputError } from "@floorforge/contracts";

const SANDBOX_ROOT = /^\/work(\/+|$)/;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 4000;
/** macOS drops these characters from names, and Windows drops trailing dots and spaces and knows .git as GIT~1. */
const IGNORED_BY_MACOS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i;

export function refusePath(path: string, reason: string): InputError {
  return new InputError(`The path ${JSON.stringify(path.slice(0, 200))} ${reason}.`);
}

/** A model's path, relative to the project's root. Also refuses names that git allows but no model means. */
export function checkPath(path: string): string {
  const normal = filePath(path);
  if (/^(~|[a-z]:)([/\\]|$)/i.test(normal) || normal.split("\\").includes("..")) throw leadsOut(path);
  if (/\p{Cc}/u.test(normal)) throw refusePath(path, "holds a control character");
  return normal;
}

/** Any name that a tree may hold, however odd. */
export function filePath(path: string): string {
  const normal = pathOrRoot(path);
  if (normal === "") throw refusePath(path, "names no file. Give a path such as src/index.js");
  return normal;
}

/** The root is "". */
export function pathOrRoot(path: string): string {
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw refusePath(path, `is longer than ${MAX_PATH_BYTES} bytes`);
  if (path.includes("\0") || !path.isWellFormed()) throw refusePath(path, "holds a character that no name can have");
  const normal = posix.normalize(path.replace(SANDBOX_ROOT, ""));
  const names = normal.split("/").filter((name) => name !== "" && name !== ".");
  if (normal.startsWith("/") || names[0] === "..") throw leadsOut(path);
  if (normal.split(/[/\\]/).some((name) => GIT_FOLDER.test(name.replace(IGNORED_BY_MACOS, "")))) {
    throw refusePath(path, "names .git, which is not among the project's files");
  }
  if (names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)) {
    throw refusePath(path, `has a name longer than ${MAX_NAME_BYTES} bytes`);
  }
  return names.join("/");
}

function leadsOut(path: string): InputError {
  return refusePath(path, "leads out of the project. Give a path relative to its root, such as src/index.js");
}
