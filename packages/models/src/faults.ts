import { LastingFault, messageOf, TransientFault } from "@floorforge/contracts";
import type { Endpoint } from "./endpoints.ts";
import { type ModelName, PROVIDERS } from "./providers/catalog.ts";

/** The fields that the vendors' SDK errors share. */
type ApiError = {
  status?: unknown;
  headers?: unknown;
  errorCode?: unknown;
  code?: unknown;
  type?: unknown;
  apiMessage?: unknown;
};

const TOO_LONG =
  /(prompt|input) is too long|context[_ ](length|window|size|limit|overflow)|maximum context|input token count.*exceeds|request_too_large/i;
const NO_MONEY =
  /spend_limit_(reached|exceeded)|usage_limit_exceeded|spending cap|insufficient_quota|billing_(error|hard_limit|not_active)|credit[ _]balance|credits are depleted|specified API usage limits|limit: 0\b|request too large for/i;
const BAD_KEY = /API key (not valid|expired)|API_KEY_INVALID/i;
const NO_CREDENTIALS =
  /Failed to acquire Google OAuth|(load|resolve) (AWS )?credentials|SSO session|token (is|has) expired/i;
const DAILY_QUOTA = /quotaId\W+\w*PerDay/;
const POLICY_CODE = /policy|invalid_prompt|content_filter/;
const NOT_STRICT =
  /grammar is too large|too complex for compilation|grammar compilation|too many (strict|optional|parameters with union)|strict: Extra inputs|Invalid schema for function/i;
const CUT_OFF = /^(UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT)|ECONNRESET)$/;
const MAX_WAIT_MS = 15 * 60_000;

const statusOf = (error: unknown): number | undefined => {
  // In mid-stream, OpenRouter gives the status as the error's code.
  const { status, code } = (error ?? {}) as ApiError;
  return [status, code].find((value): value is number => typeof value === "number" && value >= 100);
};

function wordsOf(error: unknown): string {
  const { errorCode, code, type } = (error ?? {}) as ApiError;
  return [errorCode, code, type, messageOf(error)].filter(Boolean).join(" ");
}

export const isTooLong = (error: unknown): boolean => {
  const status = statusOf(error);
  return status === 413 || (status !== 429 && TOO_LONG.test(wordsOf(error)));
};

export const refusesStrictTools = (error: unknown): boolean =>
  statusOf(error) === 400 && NOT_STRICT.test(wordsOf(error));

/** Gemini's daily quotas begin again at midnight, Pacific time. A change of the clocks can make this an hour out. */
function nextPacificDay(): Date {
  const now = new Date();
  const [hours = 0, minutes = 0] = now
    .toLocaleTimeString("en-GB", { timeZone: "America/Los_Angeles" })
    .split(":")
    .map(Number);
  return new Date(now.getTime() + (24 * 60 - hours * 60 - minutes) * 60_000);
}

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

/** The request went out, and the provider never said how it ended. Unlike a refused connection, this may be billed. */
export class ConnectionLost extends TransientFault {}

function wasCutOff(error: unknown): boolean {
  const cause = rootCause(error) as ApiError | undefined;
  if (/before secure TLS connection/.test(messageOf(cause))) return false;
  return CUT_OFF.test(String(cause?.code));
}

/** Sorts an SDK's error. The fault carries no `cause`, since an SDK's error can hold the key. */
export function faultOf(error: unknown, model: ModelName, endpoint: Endpoint): TransientFault | LastingFault {
  if (error instanceof LastingFault || error instanceof ConnectionLost) return error;
  const { label, keyVariable, urlVariable } = { ...PROVIDERS[model.provider], ...endpoint };
  const status = statusOf(error);
  const said = quote(String((error as ApiError | undefined)?.apiMessage ?? messageOf(rootCause(error))), endpoint.key);
  const lasting = (advice: string, until?: Date) => new LastingFault(`${advice} (${said}).`, { until });

  if (NO_CREDENTIALS.test(`${wordsOf(error)} ${said}`))
    return lasting(`There are no valid credentials for ${label}: sign in with its own tools, or set ${keyVariable}`);
  if (status === 401 || BAD_KEY.test(wordsOf(error)))
    return lasting(`${label} refused the key: set ${keyVariable} to a valid one`);
  if (status === 402 || NO_MONEY.test(wordsOf(error))) {
    return lasting(
      `${label} reports no credit, or a limit that retrying will not lift. The goal waits until you add credit or raise the limit, and resume`,
    );
  }
  if (status === 429 && DAILY_QUOTA.test(wordsOf(error)))
    return lasting(`${label}'s daily quota for ${model.name} is used up`, nextPacificDay());
  if (POLICY_CODE.test(String((error as ApiError | undefined)?.code)))
    return lasting(
      `${label} blocked the request under its usage policy. The goal waits until you resume it, or set FORGE_MODEL to another model`,
    );
  if (status === 403)
    return lasting(`${label} does not let this key use ${model.name}: check ${keyVariable}, or set FORGE_MODEL`);
  if (status === 404) return lasting(`${label} does not serve ${model.name}: check FORGE_MODEL and ${urlVariable}`);
  if (status !== undefined && status >= 300 && status < 500 && ![408, 409, 425, 429, 499].includes(status)) {
    return lasting(
      `${label} refused the request for ${model.name}: put right what it names, or set FORGE_MODEL to another model`,
    );
  }
  const what = status === undefined ? `gave no whole reply at ${new URL(endpoint.url).host}` : `answered ${status}`;
  const Fault = wasCutOff(error) ? ConnectionLost : TransientFault;
  return new Fault(`${label} ${what} (${said})`, { retryAfterMs: retryAfterMs(error) });
}
