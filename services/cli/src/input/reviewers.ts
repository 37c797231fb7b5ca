import { type AgentName, parseInput, Reviewers, type Reviewing, vendorOf } from "@floorforge/contracts";
import { type Installation, loadInstallation, remoteUrl } from "@floorforge/local-server";
import { chosenReviewers, rememberReviewers } from "@floorforge/requests";
import { note } from "../terminal/output.ts";
import { askChoice, canAsk } from "../terminal/prompts.ts";

export type ReviewOptions = { rounds?: number; reviewers?: string };

async function offer({ env, settings: { home } }: Installation, project: string, author: AgentName): Promise<string[]> {
  const { configuredProviders, openModels } = await import("@floorforge/models");
  const own = vendorOf(openModels(env, { home }).modelFor(author));
  const others = configuredProviders(env).filter(({ provider }) => provider !== own);
  const reviewers: string[] = [];
  for (const { provider, ordinary } of others) {
    const question = `Should ${ordinary} review too? It would be sent the drafts, and this project's files.`;
    const answer = await askChoice(question, { no: "No", yes: "Yes" });
    if (!answer) return [];
    if (answer === "yes") reviewers.push(provider);
  }
  if (others.length > 0) {
    rememberReviewers(home, project, reviewers);
    note("That holds for this project from now on; --reviewers or floorforge.json overrides it.");
  }
  return reviewers;
}

async function reviewersFor(project: string, author: AgentName): Promise<string[]> {
  const installation = loadInstallation();
  const chosen = await chosenReviewers(installation.settings.home, project);
  // The keys here say nothing of another gateway's.
  return chosen ?? (canAsk() && !remoteUrl(installation) ? offer(installation, project, author) : []);
}

/** The reviewers of the flag, else of the project's settings, else of the user's earlier or present answer. */
export async function reviewingFor(project: string, author: AgentName, options: ReviewOptions) {
  const named = options.reviewers?.split(",").filter((name) => name.trim());
  const reviewers = named ? parseInput(Reviewers, named, "--reviewers") : await reviewersFor(project, author);
  if (reviewers.length > 0) note(`Reviewers, besides the author's vendor: ${reviewers.join(", ")}.`);
  return { maxRounds: options.rounds, reviewers } satisfies Partial<Reviewing>;
}
