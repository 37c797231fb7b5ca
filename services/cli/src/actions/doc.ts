import { relative } from "node:path";
import type { DocMode } from "@floorforge/contracts";
import { connect } from "../api/connect.ts";
import { defaultPath, documentPath, readOriginal } from "../documents/place.ts";
import { type ReviewOptions, reviewingFor } from "../documents/reviewers.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";
import { type Checkout, NoRepository, openCheckout, topOf } from "../repository/checkout.ts";
import { uploadRepository } from "../repository/upload.ts";
import { note } from "../terminal/output.ts";

type DocOptions = FollowOptions &
  ReviewOptions & {
    file?: string;
    out?: string;
    mode?: DocMode;
    team?: boolean;
    budget?: number;
    repo?: string | false;
  };

/** A repository that was named must be there; the current one need not. */
async function checkoutFor(repo: DocOptions["repo"]): Promise<Checkout | undefined> {
  if (repo === false) return undefined;
  if (repo !== undefined) return openCheckout(repo);
  try {
    return await openCheckout(await topOf(process.cwd()));
  } catch (error) {
    if (!(error instanceof NoRepository)) throw error;
    note("No committed repository is here, so the author works from the task alone.");
    return undefined;
  }
}

export default async function doc(words: string[], options: DocOptions): Promise<ExitStatus> {
  const { mode, team, budget: budgetUsd } = options;
  const text = await goalText(words, options.file);
  const checkout = await checkoutFor(options.repo);
  const project = checkout?.folder ?? process.cwd();
  const given = options.out ?? (await defaultPath(project, text, mode));
  if (given === undefined) return EXIT.failed;
  const out = documentPath(given, text);
  const original = await readOriginal(out);
  const reviewing = await reviewingFor(project, "david", options);

  const connection = await connect({ needsModels: true });
  note(original === undefined ? `Writing ${out}` : `Revising ${out}`);
  if (checkout) note(`The agents read the files committed in ${checkout.folder}`);
  const repository = checkout && (await uploadRepository(connection.api, checkout));
  const place = relative(project, out);
  const path = place.startsWith("../") ? undefined : place;
  const request = { kind: "doc", text, budgetUsd, mode, team, path, original, repository, ...reviewing } as const;
  return (await runGoal(connection, request, { out }, options)).status;
}
