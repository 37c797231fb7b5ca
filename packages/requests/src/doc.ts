import { relative, resolve } from "node:path";
import type { DocMode, Reviewing } from "@floorforge/contracts";
import { type Checkout, NoRepository, openCheckout, topOf, uploadRepository } from "@floorforge/delivery/repository";
import type { Asker, Wish } from "./asker.ts";
import type { Prepared } from "./submit.ts";
import { noteUncommitted } from "./uncommitted.ts";

export type DocWish = Wish & {
  out?: string | undefined;
  mode?: DocMode | undefined;
  team?: boolean | undefined;
  repo?: string | false | undefined;
};

// Loaded late, as it brings the YAML parser, which no other request needs.
const documents = () => import("@floorforge/delivery/documents");

/** A repository that was named must be there; the current one need not. */
async function checkoutFor(asker: Asker, repo: DocWish["repo"]): Promise<Checkout | undefined> {
  if (repo === false) return undefined;
  if (repo !== undefined) return openCheckout(repo);
  try {
    return await openCheckout(await topOf(asker.directory));
  } catch (error) {
    if (!(error instanceof NoRepository)) throw error;
    asker.note("No committed repository is here, so the author works from the task alone.");
    return undefined;
  }
}

/** Where the document goes unless the user says otherwise, and the repository that it is about. */
export async function placeDoc(asker: Asker, { text, mode, repo }: DocWish) {
  const checkout = await checkoutFor(asker, repo);
  const project = checkout?.folder ?? resolve(asker.directory);
  return { checkout, project, suggested: (await documents()).defaultPath(project, text, mode) };
}

/** `reviewersOf` may ask the user, so it is called once the place has been found sound. */
export async function prepareDoc(
  asker: Asker,
  { checkout, project, suggested }: Awaited<ReturnType<typeof placeDoc>>,
  wish: DocWish,
  reviewersOf: (project: string) => Promise<Partial<Reviewing>>,
): Promise<Prepared> {
  const { documentPath, readOriginal } = await documents();
  const { text, mode, team, budget: budgetUsd } = wish;
  const out = documentPath(wish.out ?? suggested, text);
  const original = await readOriginal(out);
  const reviewing = await reviewersOf(project);

  const connection = await asker.connect({ needsModels: true });
  asker.note(original === undefined ? `Writing ${out}` : `Revising ${out}`);
  if (checkout) asker.note(`The agents read the files committed in ${checkout.folder}`);
  const repository = checkout && (await uploadRepository(connection.api, checkout, noteUncommitted(asker)));
  const place = relative(project, out);
  const path = place.startsWith("../") ? undefined : place;
  return {
    connection,
    request: { kind: "doc", text, budgetUsd, mode, team, path, original, repository, ...reviewing },
    destination: { out },
  };
}
