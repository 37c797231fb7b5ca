import { createHash, createPublicKey, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { demand } from "./dialect.ts";
import { fenced, readMessage } from "./openclaw-text.ts";
import { CallLog, replyOf, type Script } from "./script.ts";
import { explain, type ServerOptions, STAND_IN_KEY } from "./server.ts";

const MODELS = ["claude-opus-5-6", "claude-sonnet-5-6"].map((id) => ({ provider: "anthropic", id }));

const Connect = z.object({
  minProtocol: z.literal(4),
  maxProtocol: z.literal(4),
  client: z.object({ id: z.literal("gateway-client"), mode: z.literal("backend"), platform: z.string() }),
  role: z.literal("operator"),
  scopes: z
    .array(z.string())
    .refine((scopes) => scopes.includes("operator.admin"), "choosing a model needs operator.admin"),
  auth: z.object({ token: z.string().optional(), deviceToken: z.string().optional() }).default({}),
  device: z.object({ id: z.string(), publicKey: z.string(), signature: z.string(), signedAt: z.number() }),
});

// Without the last two, the real gateway offers the model its host's tools.
const Agent = z.strictObject({
  ...{ message: z.string(), agentId: z.string(), sessionKey: z.string(), idempotencyKey: z.string() },
  ...{ provider: z.string(), model: z.string(), timeout: z.int() },
  modelRun: z.literal(true),
  promptMode: z.literal("none"),
});

function checkDevice({ device, client, role, scopes, auth }: z.infer<typeof Connect>, nonce: string): void {
  const token = auth.token ?? auth.deviceToken ?? "";
  const signed = [
    "v3",
    device.id,
    client.id,
    client.mode,
    role,
    scopes,
    device.signedAt,
    token,
    nonce,
    client.platform,
    "",
  ].join("|");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: device.publicKey } });
  demand(
    verify(null, Buffer.from(signed), key, Buffer.from(device.signature, "base64url")),
    "the device's signature is wrong",
  );
  demand(
    device.id === createHash("sha256").update(device.publicKey, "base64url").digest("hex"),
    "the device's id is not its key's",
  );
}

type Respond = (frame: { ok: true; payload: unknown } | { ok: false; error: object }) => void;

/** A stand-in for an OpenClaw gateway together with the model behind it. */
export async function serveOpenClaw(script: Script, { port = 0, apiKey = STAND_IN_KEY, outputTokens }: ServerOptions) {
  const log = new CallLog();
  const runs = new Map<string, AbortController>();
  const devices: string[] = [];

  function connect(params: unknown, nonce: string, respond: Respond): boolean {
    const asked = Connect.parse(params);
    checkDevice(asked, nonce);
    const deviceToken = `issued-to-${asked.device.id}`;
    if (asked.auth.token !== apiKey && asked.auth.deviceToken !== deviceToken) {
      const message = "unauthorized: gateway token mismatch";
      respond({ ok: false, error: { code: "INVALID_REQUEST", message, details: { code: "AUTH_TOKEN_MISMATCH" } } });
      return false;
    }
    devices.push(asked.device.id);
    const auth = { role: asked.role, scopes: asked.scopes, deviceToken };
    respond({ ok: true, payload: { type: "hello-ok", protocol: 4, auth, policy: { tickIntervalMs: 3_600_000 } } });
    return true;
  }

  async function agent(params: unknown, socket: WebSocket, respond: Respond): Promise<void> {
    const { message, model, idempotencyKey: runId } = Agent.parse(params);
    const exchange = readMessage(message, model);
    const run = new AbortController();
    runs.set(runId, run);
    const call = log.add(exchange.attribution, exchange.prompt, params, run.signal);
    respond({ ok: true, payload: { runId, status: "accepted" } });

    const answer = await script(call);
    if ("hang" in answer) return;
    if ("breakOff" in answer || "drop" in answer) return socket.close(1011);
    if ("status" in answer)
      return respond({ ok: false, error: { code: "UNAVAILABLE", message: answer.message ?? `HTTP ${answer.status}` } });
    const reply = replyOf("events" in answer ? {} : answer, exchange, {
      number: 0,
      stops: { done: "stop", cut: "length" },
      outputTokens,
    });
    const text = "events" in answer ? answer.events.join("") : fenced(reply);
    const refused = reply.stop.startsWith("refus");
    call.usage = reply.usage;
    const meta = {
      stopReason: reply.stop,
      agentMeta: { usage: reply.usage, ...(refused && { providerRefusal: { category: "cyber" } }) },
    };
    respond({ ok: true, payload: { runId, status: refused ? "error" : "ok", result: { payloads: [{ text }], meta } } });
  }

  const server = new WebSocketServer({ host: "127.0.0.1", port }).on("connection", (socket) => {
    const nonce = randomUUID();
    let admitted = false;
    socket.send(JSON.stringify({ type: "event", event: "connect.challenge", payload: { nonce, ts: Date.now() } }));
    socket.on("message", async (data) => {
      const { id, method, params } = JSON.parse(String(data));
      const respond: Respond = (frame) => socket.send(JSON.stringify({ type: "res", id, ...frame }));
      try {
        demand(admitted || method === "connect", "the first request must be connect");
        if (method === "connect") admitted = connect(params, nonce, respond);
        else if (method === "agent") await agent(params, socket, respond);
        else if (method === "models.list") respond({ ok: true, payload: { models: MODELS } });
        else {
          demand(method === "chat.abort", `unknown method ${method}`);
          runs.get(params.runId)?.abort();
          respond({ ok: true, payload: { ok: true } });
        }
      } catch (error) {
        log.violations.push(`${method}: ${explain(error)}`);
        respond({ ok: false, error: { code: "INVALID_REQUEST", message: explain(error) } });
      }
    });
  });
  await once(server, "listening");
  const url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    apiKey,
    env: { OPENCLAW_GATEWAY_URL: url, OPENCLAW_GATEWAY_TOKEN: apiKey },
    calls: log.calls,
    violations: log.violations,
    of: log.of,
    /** The device behind each connection that was admitted. */
    devices,
    async close(): Promise<void> {
      for (const socket of server.clients) socket.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
