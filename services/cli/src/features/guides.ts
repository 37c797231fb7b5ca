import { type Guide, isGuideName, MAX_GUIDE_CHARACTERS } from "@floorforge/contracts";
import type { Checkout } from "../repository/checkout.ts";
import { askGit } from "../repository/git.ts";

/** The committed guides for agents in the folders above the uploaded one, which apply to it too. The outermost first. */
export async function guidesAbove({ top, head, prefix }: Checkout): Promise<Guide[]> {
  const above = [...prefix.matchAll(/[^/]+\//g)].map(({ index }) => prefix.slice(0, index));
  const guides = new Map<string, Guide>();
  for (const folder of above) {
    const { answer: listing = "" } = await askGit(top, "ls-tree", "-z", `${head}:${folder}`);
    for (const [, oid = "", name = ""] of listing.matchAll(/(?<=^|\0)100\d+ blob (\w+)\t([^\0]+)/g)) {
      if (!isGuideName(name)) continue;
      const { answer: text = "" } = await askGit(top, "cat-file", "blob", oid);
      guides.set(oid, { path: folder + name, text: text.slice(0, MAX_GUIDE_CHARACTERS).toWellFormed() });
    }
  }
  return [...guides.values()];
}
