import type { Recording } from "@floorforge/contracts";
import { newFile } from "@floorforge/delivery";
import { type Change, openChange, openCheckout, uploadRepository, uploadWhole } from "@floorforge/delivery/repository";
import type { Asker, Wish } from "./asker.ts";
import { readAttachments } from "./attachments.ts";
import type { Prepared } from "./submit.ts";
import { noteUncommitted } from "./uncommitted.ts";

type Span = { base?: string | undefined; head?: string | undefined; pr?: number | undefined };

export type ProofWish = Wish &
  Span & { fix?: boolean | undefined; record?: string | undefined; replay?: Recording | undefined };

export async function changeOf(repo: string, { base, head, pr }: Span): Promise<Change> {
  if (!pr) return openChange(repo, { base, head });
  const { folder } = await openCheckout(repo);
  const { GitHub, openPullChange } = await import("@floorforge/github");
  return openPullChange(folder, await new GitHub(folder).pull(pr));
}

export async function prepareProof(asker: Asker, { base, head, settings }: Change, wish: ProofWish): Promise<Prepared> {
  const { text, budget: budgetUsd, fix, replay } = wish;
  const record = wish.record === undefined ? undefined : newFile(wish.record);
  const attachments = await readAttachments(wish.attach);
  const connection = await asker.connect({ needsModels: !replay });
  const [before, after, around] = await Promise.all([
    uploadRepository(connection.api, base),
    uploadRepository(connection.api, head, wish.head || wish.pr ? undefined : noteUncommitted(asker)),
    uploadWhole(connection.api, head),
  ]);
  const repository = { ...before, ...around };
  return {
    connection,
    request: { kind: "prove", text, attachments, budgetUsd, fix, replay, repository, head: after, settings },
    destination: { out: head.folder, record, feature: { head: head.head } },
  };
}
