import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { commitNow } from "./branch/author.ts";
import { gitIn } from "./project/git.ts";
import { isBusy } from "./project/move.ts";
import type { Checkout } from "./repository/checkout.ts";

/** New files that stay behind even where nothing ignores them: keys, and what installing or running a program leaves. */
const NEVER_TAKEN = [
  ...[".env", ".env.*", "*.env", ".envrc", ".npmrc", ".netrc", ".pypirc", "*.pem", "*.key", "*.p12", "*.pfx"],
  ...["id_rsa*", "id_ecdsa*", "id_ed25519*", "credentials*.json", "secrets.json", "secrets.y*ml", "secrets.toml"],
  ...["node_modules", "__pycache__", ".pytest_cache", ".venv", "venv", ".DS_Store", "*.swp", "*.log"],
  ...["*.db", "*.db-*", "*.sqlite*"],
].map((pattern) => `--exclude=${pattern}`);

const namesIn = (listing: string) => listing.split("\0").filter(Boolean);

/**
 * Commits what is edited in a checkout, on top of its head, and changes neither its branch, its index nor a file.
 * What is staged is a commit of its own, so that no version of a file is lost.
 */
export async function commitEdits(checkout: Checkout, { untracked }: { untracked: boolean }, scratch: string) {
  const { folder, head } = checkout;
  const own = gitIn(folder);
  const gitDir = await own.must("rev-parse", "--absolute-git-dir");
  if (isBusy(gitDir) || !existsSync(join(gitDir, "index"))) return undefined;
  const index = join(scratch, "edits");
  copyFileSync(join(gitDir, "index"), index);
  const git = gitIn(folder, { index });
  const treeOf = (commit: string) => own.must("rev-parse", `${commit}^{tree}`);
  const commitOn = async (parent: string, tree: string, subject: string) =>
    tree === (await treeOf(parent)) ? parent : commitNow(checkout, { tree, parent, subject });

  // An index with conflicts has no tree.
  const stagedTree = await git.may("write-tree");
  if (!stagedTree) return undefined;
  const staged = await commitOn(head, stagedTree, "Keep the edits that were staged");
  await git.must("add", "--update", "--", ".");
  if (untracked) {
    const found = namesIn(await git.must("ls-files", "-z", "--others", "--exclude-standard", ...NEVER_TAKEN));
    // A name that ends in a slash is another repository.
    const input = [...found.filter((path) => !path.endsWith("/")), ""].join("\0");
    await gitIn(folder, { index, input }).must("update-index", "--add", "-z", "--stdin");
  }
  const commit = await commitOn(staged, await git.must("write-tree"), "Keep the edits that were made by hand");
  const paths = namesIn(await own.must("diff-tree", "-r", "-z", "--name-only", head, commit));
  return paths.length > 0 ? { commit, staged, paths } : undefined;
}
