import { oneLine, TransientFault } from "@floorforge/contracts";
import { z } from "zod";
import { causeOf } from "./cause.ts";
import { type Hit, tidyHits } from "./hits.ts";
import type { Backend, BackendName } from "./settings.ts";

const PATIENCE_MS = 20_000;
const RESULTS = 6;
const BRAVE_WORDS = 50;

const BraveAnswer = z.object({
  web: z
    .object({ results: z.array(z.object({ title: z.string(), url: z.string(), description: z.string().default("") })) })
    .optional(),
});

type Client = (backend: Backend, query: string, signal: AbortSignal) => Promise<Hit[]>;

// Each SDK is loaded on first use: Tavily's alone brings a tokenizer of several megabytes.
const CLIENTS: Record<BackendName, Client> = {
  async tavily({ key, url }, query) {
    const { tavily } = await import("@tavily/core");
    const client = tavily({ apiKey: key, apiBaseURL: url });
    const { results } = await client.search(query, { maxResults: RESULTS, timeout: PATIENCE_MS / 1000 });
    return results.map(({ title, url, content }) => ({ title, url, snippet: content }));
  },

  async brave({ key, url }, query, signal) {
    const q = query.split(" ").slice(0, BRAVE_WORDS).join(" ");
    const parameters = new URLSearchParams({ q, count: `${RESULTS}`, text_decorations: "false" });
    const headers = { accept: "application/json", "x-subscription-token": key };
    // A redirect would take the key along to another host.
    const response = await fetch(`${url}/res/v1/web/search?${parameters}`, { headers, signal, redirect: "error" });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    const results = BraveAnswer.parse(await response.json()).web?.results ?? [];
    return results.map(({ title, url, description }) => ({ title, url, snippet: description }));
  },

  async perplexity({ key, url }, query, signal) {
    const { Perplexity } = await import("@perplexity-ai/perplexity_ai");
    const client = new Perplexity({ apiKey: key, baseURL: url, maxRetries: 0, logLevel: "off" });
    const { results } = await client.search.create({ query, max_results: RESULTS }, { signal });
    return results.map(({ title, url, snippet }) => ({ title, url, snippet }));
  },
};

/** Any failure is a TransientFault, even a wrong key: research goes on without a back end, and no goal waits for one. */
export async function askBackend(backend: Backend, query: string): Promise<Hit[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  // Tavily's SDK takes no signal.
  const timedOut = Promise.withResolvers<never>();
  signal.onabort = () => timedOut.reject(new Error(`no answer in ${PATIENCE_MS / 1000} s`));
  try {
    return tidyHits(await Promise.race([CLIENTS[backend.name](backend, query, signal), timedOut.promise]));
  } catch (error) {
    throw new TransientFault(oneLine(causeOf(error).replaceAll(backend.key, "[key]")));
  } finally {
    signal.onabort = null;
  }
}
