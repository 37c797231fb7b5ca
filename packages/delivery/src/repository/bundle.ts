import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@floorforge/contracts";
import { gitIn } from "../project/git.ts";

const OWN_REF = /^([0-9a-f]{40}) (HEAD|refs\/(?:heads|remotes|tags)\/\S+)$/gm;

/**
 * Makes a repository of anyone's git bundle, and checks nothing out. It is unbundled and never fetched from:
 * git would take a file that is no bundle for a pointer to another repository on this machine.
 */
export async function openBundle(bytes: Buffer, scratch: string): Promise<string> {
  const [file, folder] = [join(scratch, "upload.bundle"), join(scratch, "repository")];
  writeFileSync(file, bytes);
  mkdirSync(folder);
  const git = gitIn(folder);
  await git.must("init", "--quiet");
  const refs = [...((await git.may("bundle", "unbundle", file)) ?? "").matchAll(OWN_REF)];
  const head = refs.find(([, , name]) => name === "HEAD")?.[1];
  // HEAD is detached first, so that it takes no branch with it.
  const input = refs.flatMap(([, commit, name]) => (name === "HEAD" ? [] : `update ${name} ${commit}\n`)).join("");
  const isWhole =
    head &&
    (await git.may("update-ref", "--no-deref", "HEAD", head)) !== undefined &&
    (await gitIn(folder, { input }).may("update-ref", "--stdin")) !== undefined;
  if (isWhole) return folder;
  throw new InputError(
    "bundle: it is no whole git bundle with a HEAD. Make one: git bundle create FILE HEAD --branches",
  );
}
