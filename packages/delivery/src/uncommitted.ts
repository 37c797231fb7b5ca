import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { findSecret, LINES_BELOW } from "@floorforge/contracts/secrets";
import { commitNow } from "./branch/author.ts";
import { type Git, gitIn } from "./project/git.ts";
import { isBusy } from "./project/move.ts";
import type { Checkout } from "./repository/checkout.ts";

/** New files that stay behind even where nothing ignores them: keys, and what installing or running a program leaves. */
const NEVER_TAKEN = [
  ...[".env", ".env.*", "*.env", ".envrc", ".npmrc", ".netrc", ".pypirc", "*.pem", "*.key", "*.p12", "*.pfx"],
  ...["id_rsa*", "id_ecdsa*", "id_ed25519*", "credentials*.json", "secrets.json", "secrets.y*ml", "secrets.toml"],
  ...[".aws", ".ssh", ".git-credentials", ".pgpass", ".dev.vars", "*.tfvars", "*.tfstate*", "*.p8", "*.jks"],
  ...["*.keystore", "service*account*.json", "client_secret*.json"],
  ...["node_modules", "__pycache__", ".pytest_cache", ".venv", "venv", ".DS_Store", "*.swp", "*.log"],
  ...["*.db", "*.db-*", "*.sqlite*"],
].map((pattern) => `--exclude=${pattern.replace(/[a-z]/gi, (one) => `[${one.toLowerCase()}${one.toUpperCase()}]`)}`);

const namesIn = (listing: string) => listing.split("\0").filter(Boolean);

/** The files to which the index adds a real-looking key. A file of over 1 MB is taken for data, and is not read. */
async function pathsWithKeys(git: Git, head: string): Promise<string[]> {
  // A file that changes its type has two parts in a patch, and one name in a listing.
  const listing = await git.must("diff-index", "--cached", "-z", "--name-status", head);
  const paths = [...listing.matchAll(/(\w)\0([^\0]+)\0/g)].flatMap(([, letter, path = ""]) =>
    letter === "T" ? [path, path] : path,
  );
  const patch = await git.must("-c", "core.bigFileThreshold=1m", "diff-index", "--cached", "--unified=0", head);
  const parts = `\n${patch}`.split("\ndiff --git ").slice(1);
  return paths.filter((_, at) => {
    const added = `${parts[at]}`.split("\n").flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
    return added.some((line, row) => findSecret(line, () => added.slice(row + 1, row + 1 + LINES_BELOW)));
  });
}

/**
 * Commits what is edited in a checkout, on top of its head, and changes neither its branch, its index nor a file.
 * What is staged is a commit of its own, so that no version of a file is lost. `withheld` are the edited files
 * that stay behind for a key in them.
 */
export async function commitEdits(checkout: Checkout, { untracked }: { untracked: boolean }, scratch: string) {
  const { folder, head } = checkout;
  const own = gitIn(folder);
  const gitDir = await own.must("rev-parse", "--absolute-git-dir");
  if (isBusy(gitDir) || !existsSync(join(gitDir, "index"))) return undefined;
  const index = join(scratch, "edits");
  // Git goes by the index's own time to notice an edit that was made in the same second.
  cpSync(join(gitDir, "index"), index, { preserveTimestamps: true });
  const git = gitIn(folder, { index });
  const treeOf = (commit: string) => own.must("rev-parse", `${commit}^{tree}`);
  const commitOn = async (parent: string, tree: string, subject: string) =>
    tree === (await treeOf(parent)) ? parent : commitNow(checkout, { tree, parent, subject });

  const withheld = new Set<string>();
  const treeWithoutKeys = async () => {
    for (const path of await pathsWithKeys(git, head)) {
      withheld.add(path);
      await git.must("reset", "--quiet", head, "--", `:(top,literal)${path}`);
    }
    return git.must("write-tree");
  };

  // An index with conflicts has no tree.
  if (!(await git.may("write-tree"))) return undefined;
  const staged = await commitOn(head, await treeWithoutKeys(), "Keep the edits that were staged");
  await git.must("add", "--update", "--", ".");
  if (untracked) {
    const found = namesIn(await git.must("ls-files", "-z", "--others", "--exclude-standard", ...NEVER_TAKEN));
    // A name that ends in a slash is another repository.
    const input = [...found.filter((path) => !path.endsWith("/")), ""].join("\0");
    await gitIn(folder, { index, input }).must("update-index", "--add", "-z", "--stdin");
  }
  const commit = await commitOn(staged, await treeWithoutKeys(), "Keep the edits that were made by hand");
  const paths = namesIn(await own.must("diff-tree", "-r", "-z", "--name-only", head, commit));
  return {
    taken: paths.length > 0 ? { commit, staged, paths } : undefined,
    withheld: [...withheld].filter((path) => !paths.includes(path)),
  };
}
