import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command, Goal, GoalEvent, GoalPage, GoalRequestInput, PlanFile, Recording } from "@floorforge/contracts";
import { InputError } from "@floorforge/contracts/errors";
import { type Endpoint, type Request, send, Unreachable } from "./http.ts";

const PAGE_SIZE = 100;
const RETRY_MS = 500;
const PATIENCE_MS = 10 * 60_000;

const goalPath = (id: string, rest = "") => `/v1/goals/${encodeURIComponent(id)}${rest}`;

type EventOptions = { after?: number; follow: boolean; signal?: AbortSignal };

/** The gateway's API. Once the gateway has answered, its absence is waited out. */
export class Api {
  #endpoint: Endpoint;
  #hasAnswered = false;
  readonly #revive: (() => Promise<Endpoint>) | undefined;

  /** `revive` brings back a gateway that is ours to start. */
  constructor(endpoint: Endpoint, revive?: () => Promise<Endpoint>) {
    this.#endpoint = endpoint;
    this.#revive = revive;
  }

  get endpoint(): Endpoint {
    return this.#endpoint;
  }

  submit(body: GoalRequestInput): Promise<Goal> {
    return this.json({ method: "POST", path: "/v1/goals", body, headers: { "idempotency-key": randomUUID() } });
  }

  goal(id: string, signal?: AbortSignal): Promise<Goal> {
    return this.json({ path: goalPath(id), signal });
  }

  /** Newest first. */
  async *allGoals(pageSize = PAGE_SIZE): AsyncGenerator<Goal> {
    for (let after: string | null = ""; after !== null; ) {
      const query = new URLSearchParams({ limit: `${Math.min(pageSize, PAGE_SIZE)}`, ...(after && { after }) });
      const page: GoalPage = await this.json({ path: `/v1/goals?${query}` });
      yield* page.goals;
      after = page.next;
    }
  }

  command(id: string, { name, ...body }: Command): Promise<Goal> {
    return this.json({ method: "POST", path: goalPath(id, `/${name}`), body });
  }

  plan(id: string): Promise<PlanFile> {
    return this.json({ path: goalPath(id, "/plan") });
  }

  recording(id: string): Promise<Recording> {
    return this.json({ path: goalPath(id, "/recording") });
  }

  artifact(id: string, artifact: string): Promise<string> {
    return this.#call({ path: goalPath(id, `/artifacts/${artifact}`) }, text);
  }

  saveBundle(id: string, file: string, part: "bundle" | "changes" = "bundle"): Promise<void> {
    return this.#call({ path: goalPath(id, `/${part}`) }, (response) => pipeline(response, createWriteStream(file)));
  }

  /** The trunk's files, or those of a floor's last attempt, as a .tar.gz. */
  archive(id: string, floor?: string): Promise<Buffer> {
    return this.#call({ path: goalPath(id, `/archive${floor ? `?${new URLSearchParams({ floor })}` : ""}`) }, buffer);
  }

  async remove(id: string): Promise<void> {
    await this.#call({ method: "DELETE", path: goalPath(id) }, text);
  }

  /** Hands over each event once, in order, across lost connections. With `follow`, until the goal has ended. */
  async events(id: string, { after = 0, follow, signal }: EventOptions, take: (event: GoalEvent) => void) {
    const { createParser } = await import("eventsource-parser");
    const headers: Record<string, string> = after > 0 ? { "last-event-id": `${after}` } : {};
    const request = { path: goalPath(id, follow ? "/events" : "/events?follow=false"), headers, signal };
    const read = async (response: IncomingMessage) => {
      const parser = createParser({
        onEvent({ data }) {
          const event: GoalEvent = JSON.parse(data);
          headers["last-event-id"] = `${event.seq}`;
          take(event);
        },
      });
      for await (const chunk of response.setEncoding("utf8")) parser.feed(chunk);
    };
    await this.#call(request, read);
    // A gateway that shuts down also ends its streams in good order.
    while (follow && ["running", "waiting"].includes((await this.goal(id, signal)).status)) {
      await sleep(RETRY_MS, undefined, { signal });
      await this.#call(request, read);
    }
    if (follow) await this.#call({ ...request, path: goalPath(id, "/events?follow=false") }, read);
  }

  /** Any route that answers with JSON. */
  async json<T>(request: Request): Promise<T> {
    const body = await this.#call(request, text);
    try {
      return JSON.parse(body);
    } catch {
      throw new InputError(`What answers at ${this.#endpoint.url} is not a Floorforge gateway.`);
    }
  }

  async #call<T>(request: Request, read: (response: IncomingMessage) => Promise<T>): Promise<T> {
    const repeatable = !request.method || request.headers?.["idempotency-key"] !== undefined;
    let deadline: number | undefined;
    for (;;) {
      try {
        const response = await send(this.#endpoint, request);
        this.#hasAnswered = true;
        deadline = undefined;
        return await read(response).catch((error) => {
          throw error.code === "ECONNRESET" ? new Unreachable(this.#endpoint.url, error) : error;
        });
      } catch (error) {
        if (!(error instanceof Unreachable) || !(repeatable || error.unsent)) throw error;
        if (!this.#hasAnswered && !this.#revive) throw new InputError(error.message);
        deadline ??= Date.now() + (this.#hasAnswered ? PATIENCE_MS : 20_000);
        if (Date.now() > deadline) throw error;
      }
      await sleep(RETRY_MS, undefined, { signal: request.signal });
      if (this.#revive) this.#endpoint = await this.#revive();
    }
  }
}
