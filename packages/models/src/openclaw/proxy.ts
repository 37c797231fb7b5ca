import https from "node:https";

/**
 * Makes the `wss://` sockets that are opened until the returned function is called use Node's global agent, which holds
 * the proxy settings. `ws` goes round that agent unless it is named, and the official client takes no option for it.
 */
export function throughGlobalAgent(): () => void {
  const { request } = https;
  const withAgent = (options: https.RequestOptions) => request({ ...options, agent: https.globalAgent });
  Object.assign(https, { request: withAgent });
  return () => void Object.assign(https, { request });
}
