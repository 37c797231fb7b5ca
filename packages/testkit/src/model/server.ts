import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describeIssues, messageOf } from "@floorforge/contracts";
import { ZodError } from "zod";
import { type Dialect, type Framing, type SentEvent, tokensIn } from "./dialect.ts";
import { CallLog, replyOf, type Script, UNFINISHED } from "./script.ts";

export type ServerOptions = {
  port?: number;
  apiKey?: string;
  latencyMs?: number;
  /** What each reply is billed as, up to the request's limit. By default it is estimated from size. */
  outputTokens?: number;
  /** Longer prompts are refused, in the vendor's words. */
  contextTokens?: number;
  /** Answers as Ollama does when asked what it has loaded, with this context. */
  ollamaContext?: number;
  /** Opens each stream at once and pings it this often, so that a script may take any time. It cannot then give a status. */
  keepAliveMs?: number;
};

export const STAND_IN_KEY = "stand-in-key-that-opens-nothing";

export const explain = (error: unknown): string =>
  error instanceof ZodError ? describeIssues(error) : messageOf(error);

const SERVER_SENT: Framing = {
  contentType: "text/event-stream",
  frame: ({ event, data }) =>
    `${event ? `event: ${event}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`,
};

export async function serveDialect(dialect: Dialect, script: Script, options: ServerOptions) {
  const { port = 0, apiKey = STAND_IN_KEY, contextTokens = 1_000_000, latencyMs, keepAliveMs, outputTokens } = options;
  const { ollamaContext } = options;
  const { framing = SERVER_SENT, wrongKeyStatus = 401 } = dialect;
  const log = new CallLog();

  function write(response: ServerResponse, events: SentEvent[]): void {
    if (!response.headersSent) response.writeHead(200, { "content-type": framing.contentType });
    for (const event of events) response.write(framing.frame(event));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, body: unknown, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const fail = (status: number, message: string, errorCode?: string, headers?: Record<string, string>) => {
      const body = dialect.error(status, message, errorCode);
      if (!response.headersSent) return send(status, body, headers);
      write(response, [{ event: "error", data: body }]);
      return response.end();
    };
    const [path = ""] = (request.url ?? "").split("?");
    const key = dialect.keyOf(request.headers);
    // Real servers echo a wrong key too.
    if (key !== apiKey) return fail(wrongKeyStatus, `Incorrect API key provided: ${key}`);
    if (request.method === "GET" && dialect.lookUps?.test(path))
      return send(200, { id: "default", data: [{ id: "default" }] });
    if (path === "/api/ps" && ollamaContext)
      return send(200, { models: [{ name: "default:latest", context_length: ollamaContext }] });
    if (request.method !== "POST" || !dialect.path.test(path)) return fail(404, `no route ${request.method} ${path}`);

    const gone = new AbortController();
    response.on("close", () => response.writableEnded || gone.abort());
    const header = (name: string) => request.headers[`x-forge-${name}`]?.toString();
    try {
      const body = await json(request);
      const exchange = dialect.read(body, path);
      if (tokensIn(exchange.prompt) > contextTokens) return fail(400, dialect.tooLong);
      const attribution =
        exchange.attribution ??
        Object.fromEntries(["goal", "task", "stage", "floor"].map((name) => [name, header(name)]));
      const call = log.add(attribution, exchange.prompt, body, gone.signal);
      call.headers = request.headers;
      const number = log.calls.length;
      if (keepAliveMs) {
        const ping = () => response.writableEnded || write(response, [{ event: "ping", data: { type: "ping" } }]);
        const timer = setInterval(ping, keepAliveMs);
        response.on("close", () => clearInterval(timer));
        ping();
      }

      const answer = await script(call);
      if (latencyMs) await sleep(latencyMs);
      if ("hang" in answer) return;
      if ("drop" in answer) return response.destroy();
      if ("status" in answer && answer.body) return send(answer.status, answer.body, answer.headers);
      if ("status" in answer)
        return fail(answer.status, answer.message ?? "a scripted fault", answer.errorCode, answer.headers);
      if ("events" in answer) {
        write(
          response,
          answer.events.map((data) => ({ data })),
        );
      } else if ("breakOff" in answer) {
        const events = exchange.events(replyOf(UNFINISHED, exchange, { number, stops: dialect.stops }));
        write(response, events.slice(0, events.length / 2));
      } else {
        const reply = replyOf(answer, exchange, { number, stops: dialect.stops, outputTokens });
        call.usage = reply.usage;
        write(response, exchange.events(reply));
      }
      return response.end();
    } catch (error) {
      if (gone.signal.aborted) return;
      log.violations.push(`${header("task") ?? "a request"}: ${explain(error)}`);
      return fail(400, explain(error));
    }
  }

  const server = createServer(handle).listen(port, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    apiKey,
    env: dialect.env(url, apiKey),
    calls: log.calls,
    violations: log.violations,
    of: log.of,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
