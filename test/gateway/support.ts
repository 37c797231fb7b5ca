import { request } from "node:http";
import { text } from "node:stream/consumers";

/** A request with exactly these headers, which `fetch` would not allow. Redirects are not followed. */
export async function raw(url, { method = "GET", headers = {}, body = undefined } = {}) {
  const response = await new Promise((resolve, reject) =>
    request(url, { method, headers, agent: false }, resolve).on("error", reject).end(body),
  );
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

export const newToken = async (forge, fields) => bearer((await forge.json("/v1/tokens", fields)).token);

/** Each sample in Prometheus's text format, by its name and labels. */
export const samplesOf = (exposition) =>
  Object.fromEntries(
    [...exposition.matchAll(/^(forge_.*) (\S+)$/gm)].map(([, series, value]) => [series, Number(value)]),
  );

export const sumOf = (samples, name) =>
  Object.entries(samples).reduce((sum, [series, value]) => (series.startsWith(`${name}{`) ? sum + value : sum), 0);
