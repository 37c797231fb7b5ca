import { posix } from "node:path";
import { isConfiguration, isForgePath, looksLikeTest } from "@floorforge/contracts";
import { fromBytes } from "./trees.ts";

const PROSE = /(^|\/)(docs?|changelog(\.d)?)\/|\.(md|rst|adoc|txt)$/i;

/** What a commit's subject says of it, from the paths that it changes. Code names the area before its docs do. */
export function natureOf(subject: string, prefix: string, paths: string[]) {
  const own = paths.filter((path) => !isForgePath(path));
  const product = own.filter((path) => !looksLikeTest(path));
  const telling = product.find((path) => !PROSE.test(path) && !isConfiguration(path)) ?? product[0] ?? own[0] ?? "";
  const isWork = own.length === paths.length;
  const kind = subject.startsWith("Fix: ") ? "fix" : isWork ? "feat" : own.length > 0 ? "test" : "chore";
  const folder = posix.basename(posix.dirname(prefix + telling));
  return { kind, area: folder === "." ? "all" : fromBytes(folder) } as const;
}
