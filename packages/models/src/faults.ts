import { LastingFault, messageOf, TransientFault } from "@floorforge/contracts";
import { type ModelName, PROVIDERS } from "./providers/catalog.ts";
import type { Endpoint } from "./settings.ts";

/** The fields that the vendors' SDK errors share. */
type ApiError = { status?: unknown; headers?: unknown; errorCode?: unknown; code?: unknown; apiMessage?: unknown };

const TOO_LONG =
  /prompt is too long|context[_ ](length|window|size|limit|overflow)|maximum context|input token count.*exceeds|request_too_large/i;
const NO_MONEY =
  /spend_limit_reached|insufficient_quota|billing_(error|hard_limit)|credit balance|credits are depleted|specified API usage limits|limit: 0\b|request too large for/i;
const BAD_KEY = /API key (not valid|expired)|API_KEY_INVALID/i;
const MAX_WAIT_MS = 15 * 60_000;

const statusOf = (error: unknown): number | undefined => {
  const status = (error as ApiError | undefined)?.status;
  return typeof status === "number" ? status : undefined;
};

function wordsOf(error: unknown): string {
  const { errorCode, code } = (error ?? {}) as ApiError;
  return [errorCode, code, messageOf(error)].filter(Boolean).join(" ");
}

export const isTooLong = (error: unknown): boolean => {
  const status = statusOf(error);
  return status === 413 || (status !== 429 && TOO_LONG.test(wordsOf(error)));
};

/** One short line. Servers and proxies may echo the key that they were sent. */
export function quote(text: string, secret: string | undefined): string {
  const line = (secret ? text.replaceAll(secret, "[key]") : text).replace(/\s+/g, " ").trim();
  return line.length > 400 ? `${line.slice(0, 400).toWellFormed()}…` : line;
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error && error.cause.message ? rootCause(error.cause) : error;
}

function retryAfterMs(error: unknown): number | undefined {
  const { headers } = (error ?? {}) as ApiError;
  const header = (name: string) => (headers instanceof Headers && headers.get(name)) || undefined;
  const waits = [
    Number(header("retry-after-ms")),
    Number(header("retry-after")) * 1000,
    Date.parse(header("retry-after") ?? "") - Date.now(),
    // Gemini states it in the body.
    Number(/retryDelay\W+([\d.]+)s/.exec(messageOf(error))?.[1]) * 1000,
  ];
  const wait = waits.find((ms) => ms >= 0);
  return wait === undefined ? undefined : Math.min(Math.ceil(wait), MAX_WAIT_MS);
}

/** Sorts an SDK's error. The fault carries no `cause`, since an SDK's error can hold the key. */
export function faultOf(error: unknown, model: ModelName, endpoint: Endpoint): TransientFault | LastingFault {
  if (error instanceof LastingFault) return error;
  const { label, keyVariable, urlVariable } = PROVIDERS[model.provider];
  const status = statusOf(error);
  const said = quote(String((error as ApiError | undefined)?.apiMessage ?? messageOf(rootCause(error))), endpoint.key);
  const lasting = (advice: string) => new LastingFault(`${advice} (${said})`);

  if (status === 401 || BAD_KEY.test(wordsOf(error)))
    return lasting(`${label} refused the key: set ${keyVariable} to a valid one`);
  if (status === 402 || NO_MONEY.test(wordsOf(error))) {
    return lasting(
      `${label} reports no credit, or a limit that waiting will not lift: add credit or raise the limit, then resume`,
    );
  }
  if (status === 403)
    return lasting(`${label} does not let this key use ${model.name}: check ${keyVariable}, or set FORGE_MODEL`);
  if (status === 404) return lasting(`${label} does not serve ${model.name}: check FORGE_MODEL and ${urlVariable}`);
  if (status !== undefined && status >= 300 && status < 500 && ![408, 409, 425, 429, 499].includes(status)) {
    return lasting(
      `${label} refused the request for ${model.name}: put right what it names, or set FORGE_MODEL to another model`,
    );
  }
  const what = status === undefined ? `gave no whole reply at ${new URL(endpoint.url).host}` : `answered ${status}`;
  return new TransientFault(`${label} ${what} (${said})`, { retryAfterMs: retryAfterMs(error) });
}
