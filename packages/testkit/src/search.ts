import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { explain } from "./model/server.ts";

export type SearchHit = { title: string; url: string; text: string };
export type SearchScript = (query: string) => SearchHit[] | { status: number };

const KEY = "search-key-that-opens-nothing";
const Query = z.string().min(1).max(400);
const Count = z.int().min(1).max(20);
const bearer = ({ authorization }: IncomingHttpHeaders) => authorization?.replace(/^Bearer /, "");

const APIS = {
  tavily: {
    env: (url: string) => ({ TAVILY_API_KEY: KEY, TAVILY_BASE_URL: url }),
    route: "POST /search",
    keyOf: bearer,
    query: z.strictObject({ query: Query, max_results: Count }).transform(({ query }) => query),
    answer: (hits: SearchHit[]) => ({
      images: [],
      response_time: 0.1,
      results: hits.map(({ title, url, text }) => ({ title, url, content: text, score: 0.5 })),
    }),
    error: (error: string) => ({ detail: { error } }),
  },
  brave: {
    env: (url: string) => ({ BRAVE_SEARCH_API_KEY: KEY, BRAVE_BASE_URL: url }),
    route: "GET /res/v1/web/search",
    keyOf: (headers: IncomingHttpHeaders) => headers["x-subscription-token"],
    query: z
      .strictObject({
        q: Query.refine((q) => q.split(/\s+/).length <= 50, "has over 50 words"),
        count: z.coerce.number().pipe(Count),
        text_decorations: z.enum(["true", "false"]),
      })
      .transform(({ q }) => q),
    answer: (hits: SearchHit[]) =>
      hits.length > 0
        ? { web: { results: hits.map(({ title, url, text }) => ({ title, url, description: text })) } }
        : {},
    error: (detail: string) => ({ type: "ErrorResponse", error: { detail } }),
  },
  perplexity: {
    env: (url: string) => ({ PERPLEXITY_API_KEY: KEY, PERPLEXITY_BASE_URL: url }),
    route: "POST /search",
    keyOf: bearer,
    query: z.strictObject({ query: Query, max_results: Count }).transform(({ query }) => query),
    answer: (hits: SearchHit[]) => ({
      id: "search-1",
      results: hits.map(({ title, url, text }) => ({ title, url, snippet: text, date: null })),
    }),
    error: (message: string) => ({ error: { message } }),
  },
};

/** A web site on loopback. `host` is what FORGE_EGRESS_ALLOW needs to admit it. */
export async function startSite(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    url: `http://${host}`,
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** A strict stand-in for a search API. Disposing of it throws if it was sent what the real one would refuse. */
export async function startSearch(backend: keyof typeof APIS, script: SearchScript) {
  const api = APIS[backend];
  const queries: string[] = [];
  const violations: string[] = [];
  const site = await startSite(async (request, response) => {
    const send = (status: number, body: unknown) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const key = api.keyOf(request.headers);
    if (key !== KEY) return send(401, api.error(`Invalid API key: ${key}`));
    try {
      const { pathname, searchParams } = new URL(request.url ?? "", site.url);
      if (`${request.method} ${pathname}` !== api.route) throw new Error(`no route ${request.method} ${pathname}`);
      const query = api.query.parse(request.method === "GET" ? Object.fromEntries(searchParams) : await json(request));
      queries.push(query);
      const answer = script(query);
      return "status" in answer ? send(answer.status, api.error("a scripted fault")) : send(200, api.answer(answer));
    } catch (error) {
      violations.push(explain(error));
      return send(400, api.error(explain(error)));
    }
  });
  return {
    env: api.env(site.url),
    queries,
    async [Symbol.asyncDispose]() {
      await site[Symbol.asyncDispose]();
      if (violations.length > 0) throw new Error(`${backend} would have refused: ${violations.join("; ")}`);
    },
  };
}
