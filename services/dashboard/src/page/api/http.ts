import { useSyncExternalStore } from "react";

const PATIENCE_MS = 60_000;
const AWAY_STATUSES = [502, 503, 504];

/** The gateway understood, and said no. Any other failure passes by itself. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

type Connection = "connected" | "lost" | "signed-out";

let connection: Connection = "connected";
let outage: string | undefined;
const listeners = new Set<() => void>();

function report(now: Connection, cause?: string): void {
  if (now === connection && cause === outage) return;
  connection = now;
  outage = cause;
  for (const listener of listeners) listener();
}

export function onConnectionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const currentConnection = (): Connection => connection;
export const useConnection = (): Connection => useSyncExternalStore(onConnectionChange, currentConnection);

/** What the gateway cannot reach, if it is there to say so. */
export const useOutage = (): string | undefined => useSyncExternalStore(onConnectionChange, () => outage);

async function detailOf(response: Response | undefined): Promise<string | undefined> {
  const problem = await response?.json().catch(() => undefined);
  return typeof problem?.detail === "string" ? problem.detail : undefined;
}

export async function send(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS), ...init }).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
  });
  if (!response || AWAY_STATUSES.includes(response.status)) {
    const cause = await detailOf(response || undefined);
    report("lost", cause);
    throw new Error(cause ?? "Floorforge does not answer. Try again in a moment.");
  }
  report(response.status === 401 ? "signed-out" : "connected");
  if (response.ok) return response;
  const detail = await detailOf(response);
  throw new Refusal(response.status, detail ?? `The gateway answered with HTTP status ${response.status}.`);
}

export const get = async <T>(path: string): Promise<T> => (await send(path)).json();

export async function post<T>(path: string, body: unknown = {}, headers: Record<string, string> = {}): Promise<T> {
  const init = { method: "POST", body: JSON.stringify(body) };
  return (await send(path, { ...init, headers: { "content-type": "application/json", ...headers } })).json();
}

export const goalApi = (id: string, rest = ""): string => `/v1/goals/${encodeURIComponent(id)}${rest}`;
