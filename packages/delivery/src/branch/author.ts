import { InputError, messageOf } from "@floorforge/contracts";
import type { Checkout } from "../repository/checkout.ts";
import { askGit } from "../repository/git.ts";
import { objectsOf } from "../repository/pack.ts";
import { mannersOf, subjectIn } from "./manners.ts";
import { fromBytes, gitIn, idFrom, toBytes } from "./trees.ts";

const TRAILER = "Assisted-by: Floorforge";
const NOBODY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "Floorforge"],
    [`GIT_${role}_EMAIL`, "floorforge@localhost"],
  ]),
);

type Draft = Parameters<typeof subjectIn>[1] & { tree: string; parent: string; merged?: string; seconds: string };

/** Makes commits as the user would: under their name, in their repository's manner, and signed if they sign. */
export async function authorIn({ top, head }: Checkout, objects: string): Promise<(draft: Draft) => Promise<string>> {
  const named = Object.entries(process.env).filter(([name]) => name in NOBODY);
  const given = Object.fromEntries(named) as Record<string, string>;
  // Git would otherwise make up an address from the machine's name.
  const asked = gitIn(top, given)(["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"]);
  const [user, manners, { answer: signs }] = await Promise.all([
    asked.then((ident) => fromBytes(ident).replace(/> .*/s, ">")).catch(() => undefined),
    mannersOf(top, head),
    askGit(top, "config", "--type=bool", "--get", "commit.gpgSign"),
  ]);
  const trailers = [TRAILER, ...(user && manners.signOff ? [`Signed-off-by: ${user}`] : [])];
  const signing = user && signs === "true" ? ["--gpg-sign"] : [];

  return async ({ tree, parent, merged, seconds, ...change }) => {
    const dates = { GIT_AUTHOR_DATE: `@${seconds} +0000`, GIT_COMMITTER_DATE: `@${seconds} +0000` };
    const git = gitIn(top, { ...(user ? given : NOBODY), ...dates, GIT_OBJECT_DIRECTORY: objects });
    const message = toBytes(`${subjectIn(manners, change)}\n\n${trailers.join("\n")}\n`);
    try {
      return await idFrom(
        git(
          [
            "-c",
            "i18n.commitEncoding=UTF-8",
            "commit-tree",
            ...signing,
            "-p",
            parent,
            ...(merged ? ["-p", merged] : []),
            tree,
          ],
          message,
        ),
      );
    } catch (error) {
      if (signing.length === 0) throw error;
      throw new InputError(
        `commit.gpgSign is set, and git could not sign. The work is kept: once it can, \`floorforge resume\` delivers it.\n${messageOf(error)}`,
      );
    }
  };
}

/** One commit among the repository's own objects. No ref is moved. */
export async function commitNow(checkout: Checkout, draft: Omit<Draft, "seconds" | "kind" | "area">): Promise<string> {
  const author = await authorIn(checkout, await objectsOf(checkout.folder));
  return author({ ...draft, seconds: `${Math.floor(Date.now() / 1000)}`, kind: "chore", area: "all" });
}
