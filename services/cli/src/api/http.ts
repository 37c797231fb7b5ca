import { createReadStream, statSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { InputError, messageOf } from "@floorforge/contracts/errors";

export type Endpoint = { url: string; token: string };
export type Request = {
  method?: "GET" | "POST" | "DELETE";
  path: string;
  body?: unknown;
  /** A file whose bytes are streamed as the body. */
  file?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
};

const SILENCE_MS = 120_000;
const AWAY_STATUSES = [429, 502, 503, 504];

/** The gateway understood, and said no. */
export class Refusal extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The gateway is away for now. `unsent` means that it cannot have acted on the request. */
export class Unreachable extends Error {
  readonly unsent: boolean;

  constructor(url: string, cause: unknown, trouble = "does not answer") {
    const { code } = cause as NodeJS.ErrnoException;
    super(`The gateway at ${url} ${trouble}: ${messageOf(cause) || code}`, { cause });
    this.unsent = code === "ECONNREFUSED";
  }
}

async function failureOf(url: string, response: IncomingMessage): Promise<Error> {
  const status = response.statusCode ?? 0;
  const problem = await text(response)
    .then(JSON.parse)
    .catch(() => undefined);
  const detail = typeof problem?.detail === "string" ? problem.detail : `${url} answered with HTTP status ${status}.`;
  if (status === 401)
    return new Refusal(
      status,
      `The gateway at ${url} refused the token: set FORGE_TOKEN, or run \`floorforge login\`.`,
    );
  if (AWAY_STATUSES.includes(status)) return new Unreachable(url, new Error(detail), "cannot do this now");
  return status < 500 ? new Refusal(status, detail) : new Error(detail);
}

/** One request, through node:http because loading `fetch` would take a good part of a quick command's time. */
export async function send({ url, token }: Endpoint, request: Request): Promise<IncomingMessage> {
  const { method = "GET", path, body, file, signal } = request;
  const client = url.startsWith("https:") ? process.getBuiltinModule("https") : process.getBuiltinModule("http");
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(file && { "content-type": "application/octet-stream", "content-length": statSync(file).size }),
    ...request.headers,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = client.request(
      url + path,
      { method, headers, signal, agent: false, timeout: SILENCE_MS },
      resolve,
    );
    outgoing.on("timeout", () => outgoing.destroy(new Error(`silent for ${SILENCE_MS / 1000} s`)));
    outgoing.on("error", (error) => reject(new Unreachable(url, error)));
    if (file) pipeline(createReadStream(file), outgoing, (error) => error && reject(new Unreachable(url, error)));
    else outgoing.end(body === undefined ? undefined : JSON.stringify(body));
  });
  if ((response.statusCode ?? 0) >= 300) throw await failureOf(url, response);
  return response;
}

export const answers = (url: string): Promise<boolean> =>
  send({ url, token: "" }, { path: "/healthz", signal: AbortSignal.timeout(5000) }).then(
    (response) => Boolean(response.resume()),
    () => false,
  );
