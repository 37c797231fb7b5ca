import {
  askGit,
  type Checkout,
  readProjectSettings,
  uploadRepository,
  uploadWhole,
} from "@floorforge/delivery/repository";
import type { Asker, Wish } from "./asker.ts";
import { readAttachments } from "./attachments.ts";
import type { Prepared } from "./submit.ts";
import { noteUncommitted } from "./uncommitted.ts";

export type FeatureWish = Wish & {
  issue?: number | undefined;
  yes?: boolean | undefined;
  thorough?: boolean | undefined;
  pr?: boolean | undefined;
  prWithForge?: boolean | undefined;
};

export async function prepareFeature(asker: Asker, checkout: Checkout, wish: FeatureWish): Promise<Prepared> {
  const settings = await readProjectSettings(checkout.folder);
  const { answer: onto } = await askGit(checkout.folder, "symbolic-ref", "--quiet", "--short", "HEAD");
  const pullRequest = wish.pr ? { withForge: wish.prWithForge === true, onto, closes: wish.issue } : undefined;
  const attachments = await readAttachments(wish.attach);
  const connection = await asker.connect({ needsModels: true });
  const [own, around] = await Promise.all([
    uploadRepository(connection.api, checkout, noteUncommitted(asker)),
    uploadWhole(connection.api, checkout),
  ]);
  const repository = { ...own, ...around };
  const { text, budget: budgetUsd, yes, thorough } = wish;
  return {
    connection,
    request: { kind: "feature", text, attachments, budgetUsd, yes, thorough, repository, settings },
    destination: { out: checkout.folder, feature: { head: checkout.head, pullRequest } },
  };
}
