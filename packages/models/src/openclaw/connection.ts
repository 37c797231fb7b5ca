import { EventEmitter, once } from "node:events";
import { LastingFault, messageOf, TransientFault } from "@floorforge/contracts";
import { GatewayClient, GatewayClientRequestError } from "@openclaw/gateway-client";
import { quote } from "../faults.ts";
import { isObject } from "../schema.ts";
import type { GatewaySettings } from "../settings.ts";
import { deviceFor } from "./device.ts";
import { throughGlobalAgent } from "./proxy.ts";

const PROTOCOL = 4;

function connectFault(error: unknown, { url, token }: GatewaySettings): TransientFault | LastingFault {
  const gateway = `The OpenClaw gateway at ${new URL(url).host}`;
  const said = quote(messageOf(error), token);
  const refusal = error instanceof GatewayClientRequestError && !error.retryable ? error : undefined;
  const { code, requestId = "<request id>" } = isObject(refusal?.details)
    ? refusal.details
    : ({} as Record<string, unknown>);
  if (code === "PAIRING_REQUIRED") {
    return new LastingFault(
      `${gateway} does not know this device: on its host, run \`openclaw devices approve ${quote(String(requestId), token)}\``,
    );
  }
  if (refusal)
    return new LastingFault(
      `${gateway} refused the connection: check OPENCLAW_GATEWAY_TOKEN and its version (${said})`,
    );
  if (/SECURITY ERROR/.test(said))
    return new LastingFault(`${gateway} needs encryption: start OPENCLAW_GATEWAY_URL with wss://`);
  return new TransientFault(`${gateway} cannot be reached (${said})`);
}

/** One WebSocket, opened on first use. The official client reconnects it, waiting from 1 to 30 s. */
export class Connection {
  readonly #settings: GatewaySettings;
  readonly #home: string;
  readonly #onConnected: () => void;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #client: GatewayClient | undefined;
  #state: "connecting" | "connected" | TransientFault | LastingFault = "connecting";

  constructor(settings: GatewaySettings, home: string, onConnected: () => void) {
    this.#settings = settings;
    this.#home = home;
    this.#onConnected = onConnected;
  }

  /** The connected client. A `patient` caller waits for a reconnection; any other learns at once that it is down. */
  async client(signal: AbortSignal, patient: boolean): Promise<GatewayClient> {
    // The official client gives up after a refusal, which a person may since have put right.
    if (this.#state instanceof LastingFault) this.close();
    if (!this.#client) this.#start();
    const waiting = AbortSignal.any([signal, AbortSignal.timeout(this.#settings.connectTimeoutMs)]);
    for (;;) {
      const state = this.#state;
      if (state === "connected" && this.#client) return this.#client;
      if (state instanceof Error && (state instanceof LastingFault || !patient || waiting.aborted)) throw state;
      if (waiting.aborted) throw connectFault("no answer in time", this.#settings);
      await once(this.#changes, "change", { signal: waiting }).catch(() => signal.throwIfAborted());
    }
  }

  close(): void {
    const client = this.#client;
    this.#client = undefined;
    this.#state = connectFault("the connection was closed", this.#settings);
    this.#changes.emit("change");
    client?.stop();
  }

  #start(): void {
    const { url, token } = this.#settings;
    const lost = (error: unknown) => {
      if (this.#client !== client || this.#state instanceof LastingFault) return;
      this.#state = connectFault(error, this.#settings);
      this.#changes.emit("change");
    };
    const { deviceIdentity, hostDeps } = deviceFor(this.#home, url);
    const client: GatewayClient = new GatewayClient({
      url,
      token,
      env: {},
      deviceIdentity,
      // The client calls this just before it makes its socket, and the result just after, in the same tick.
      hostDeps: { ...hostDeps, registerGatewayLoopbackBypass: throughGlobalAgent },
      clientDisplayName: "Floorforge",
      minProtocol: PROTOCOL,
      maxProtocol: PROTOCOL,
      // Only an admin may choose the model, and without that choice no call has a known price.
      scopes: ["operator.read", "operator.write", "operator.admin"],
      onHelloOk: () => {
        this.#state = "connected";
        this.#changes.emit("change");
        this.#onConnected();
      },
      onConnectError: lost,
      onClose: (code, reason) => this.#state instanceof Error || lost(`closed with ${code} ${reason}`),
    });
    this.#client = client;
    this.#state = "connecting";
    client.start();
  }
}
