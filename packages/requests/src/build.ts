import { InputError, type PlanFile, type Recording, type Reviewing, slugOf } from "@floorforge/contracts";
import { defaultFolder, newFile, outFolder, usableFolder } from "@floorforge/delivery";
import type { Asker, Wish } from "./asker.ts";
import { readAttachments } from "./attachments.ts";
import type { Prepared } from "./submit.ts";

type PlanWish = Wish & { out?: string | undefined; thorough?: boolean | undefined };

type BuildWish = PlanWish & {
  plan?: PlanFile | undefined;
  reviewPlan?: boolean | undefined;
  /** Who refines the plan. It may ask the user, so it is called once the places have been found sound. */
  refinePlan?: (() => Promise<Partial<Reviewing>>) | undefined;
  record?: string | undefined;
  replay?: Recording | undefined;
};

export async function prepareBuild(asker: Asker, wish: BuildWish): Promise<Prepared> {
  const { text, budget: budgetUsd, plan, replay, reviewPlan, thorough } = wish;
  const out = outFolder(wish.out ?? usableFolder(defaultFolder(slugOf(text), asker.directory)));
  const record = wish.record === undefined ? undefined : newFile(wish.record);
  if (record?.startsWith(`${out}/`)) throw new InputError("--record must name a file outside the project's folder.");
  const refinePlan = await wish.refinePlan?.();
  const attachments = await readAttachments(wish.attach);
  return {
    connection: await asker.connect({ needsModels: !replay }),
    request: { kind: "build", text, attachments, budgetUsd, plan, replay, reviewPlan, refinePlan, thorough },
    destination: { out, record },
  };
}

export async function preparePlan(asker: Asker, wish: PlanWish): Promise<Prepared> {
  const out = wish.out === undefined ? undefined : newFile(wish.out);
  const { text, budget: budgetUsd, thorough } = wish;
  const attachments = await readAttachments(wish.attach);
  return {
    connection: await asker.connect({ needsModels: true }),
    request: { kind: "build", text, attachments, budgetUsd, thorough, planOnly: true },
    destination: { out },
  };
}
