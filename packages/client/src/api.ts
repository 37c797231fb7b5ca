import type * as Wire from "@floorforge/contracts";
import type { Command, Goal, GoalEvent } from "@floorforge/contracts";
import type { Me, NewToken, Ticket, TokenList } from "@floorforge/contracts/access";
import { InputError } from "@floorforge/contracts/errors";
import { createParser } from "eventsource-parser";
import { Line, type LineOptions, RETRY_MS } from "./line.ts";
import { isActive } from "./needs.ts";
import { sleep } from "./sleep.ts";
import { type Body, decoded, type Transport, textOf } from "./transport.ts";

const PAGE_SIZE = 100;
// The gateway says something every 15 s. A connection that a sleeping laptop left behind says nothing, and never closes.
const STREAM_SILENCE_MS = 40_000;
// The gateway says nothing while it packs a repository or pushes a branch.
const GIT_SILENCE_MS = 10 * 60_000;

const segment = encodeURIComponent;
export const goalPath = (id: string, rest = ""): string => `/v1/goals/${segment(id)}${rest}`;
export const skillPath = (id: string, rest = ""): string => `/v1/skills/${segment(id)}${rest}`;

/** A browser has `randomUUID` only on a secure page. */
export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

function refuse(notice: string): never {
  throw new InputError(notice);
}

type EventOptions = { after?: number; follow: boolean; signal?: AbortSignal | undefined };
type Reader<T> = (bytes: Body) => Promise<T>;
export type StageParts = { transcript: Wire.StageTranscript; diff: Wire.StageDiff };

/** The gateway's API, a method for a route. */
export class Api {
  readonly #line: Line;

  constructor(transport: Transport, options: LineOptions = {}) {
    this.#line = new Line(transport, options);
  }

  /** Sending again under the same key starts no second goal. */
  submit(body: Wire.GoalRequestInput, key = newIdempotencyKey()): Promise<Goal> {
    return this.#line.json({ method: "POST", path: "/v1/goals", body, headers: { "idempotency-key": key } });
  }

  submitRepository(body: Wire.RepositoryGoalInput, key = newIdempotencyKey()): Promise<Wire.NotedGoal> {
    const headers = { "idempotency-key": key };
    return this.#line.json({ method: "POST", path: "/v1/repository-goals", body, headers, silenceMs: GIT_SILENCE_MS });
  }

  /** On the gateway's machine, which must be the caller's own. */
  localPlace(id: string): Promise<Wire.LocalPlace> {
    return this.#get(goalPath(id, "/local"));
  }

  localCommand(id: string, body: Wire.LocalCommand): Promise<Wire.NotedGoal> {
    return this.#line.json({ method: "POST", path: goalPath(id, "/local"), body, silenceMs: GIT_SILENCE_MS });
  }

  preview(id: string): Promise<Wire.Preview> {
    return this.#post(goalPath(id, "/preview"), {});
  }

  endPreview(): Promise<void> {
    return this.#delete("/v1/preview");
  }

  upload(pack: Blob): Promise<Wire.Upload> {
    return this.#post("/v1/uploads", pack);
  }

  goal(id: string, signal?: AbortSignal): Promise<Goal> {
    return this.#get(goalPath(id), signal);
  }

  goals(query: URLSearchParams, signal?: AbortSignal): Promise<Wire.GoalPage> {
    return this.#get(`/v1/goals?${query}`, signal);
  }

  /** Newest first. While the archive is down it throws, unless `onLeftOut` takes the notice that goals are missing. */
  async *allGoals(pageSize = PAGE_SIZE, onLeftOut?: (notice: string) => void): AsyncGenerator<Goal> {
    for (let after: string | null = ""; after !== null; ) {
      const limit = `${Math.min(pageSize, PAGE_SIZE)}`;
      const page: Wire.GoalPage = await this.goals(new URLSearchParams({ limit, ...(after && { after }) }));
      if (page.leftOut) (onLeftOut ?? refuse)(page.leftOut);
      yield* page.goals;
      after = page.next;
    }
  }

  command(id: string, { name, ...body }: Command): Promise<Goal> {
    if (name !== "messages") return this.#post(goalPath(id, `/${name}`), body);
    // A message has an id, so it can be sent again when its answer is lost.
    const key = newIdempotencyKey();
    const path = goalPath(id, "/messages");
    return this.#line.json({ method: "POST", path, body: { id: key, ...body }, headers: { "idempotency-key": key } });
  }

  remove(id: string): Promise<void> {
    return this.#delete(goalPath(id));
  }

  /** Hands over each event once, in order, across lost connections. With `follow`, until the goal has ended. */
  async events(id: string, { after = 0, follow, signal }: EventOptions, take: (event: GoalEvent) => void) {
    const headers: Record<string, string> = after > 0 ? { "last-event-id": `${after}` } : {};
    const onEvent = ({ data }: { data: string }) => {
      const event: GoalEvent = JSON.parse(data);
      headers["last-event-id"] = `${event.seq}`;
      take(event);
    };
    const read = (path: string) =>
      this.#line.call({ path: goalPath(id, path), headers, signal, silenceMs: STREAM_SILENCE_MS }, async (body) => {
        const parser = createParser({ onEvent });
        for await (const text of decoded(body)) parser.feed(text);
      });
    while (follow) {
      await read("/events");
      // A gateway that shuts down also ends its streams in good order.
      if (!isActive((await this.goal(id, signal)).status)) break;
      await sleep(RETRY_MS, signal);
    }
    await read("/events?follow=false");
  }

  plan(id: string): Promise<Wire.PlanFile> {
    return this.#get(goalPath(id, "/plan"));
  }

  recording(id: string): Promise<Wire.Recording> {
    return this.#get(goalPath(id, "/recording"));
  }

  artifact(id: string, artifact: string): Promise<string> {
    return this.#line.call({ path: goalPath(id, `/artifacts/${segment(artifact)}`) }, textOf);
  }

  /** Nothing until a goal with floors has ended. */
  async proofSummary({ id, proofSummary }: Goal): Promise<Wire.ProofSummary | undefined> {
    return proofSummary ? JSON.parse(await this.artifact(id, proofSummary)) : undefined;
  }

  floorProof(id: string, floor: string): Promise<Wire.FloorProof> {
    return this.#get(goalPath(id, `/floors/${segment(floor)}/proof`));
  }

  stagePart<Part extends keyof StageParts>(id: string, stage: string, part: Part): Promise<StageParts[Part]> {
    return this.#get(goalPath(id, `/stages/${segment(stage)}/${part}`));
  }

  diff(id: string, floor?: string): Promise<Wire.StageDiff> {
    return this.#get(goalPath(id, `/diff${floor ? `?${new URLSearchParams({ floor })}` : ""}`));
  }

  files(id: string): Promise<Wire.FileList> {
    return this.#get(goalPath(id, "/files"));
  }

  file(id: string, path: string): Promise<Wire.FileText> {
    return this.#get(goalPath(id, `/file?${new URLSearchParams({ path })}`));
  }

  /** A git bundle of the whole trunk, or of its changes to an uploaded repository. */
  bundle<T>(id: string, part: "bundle" | "changes", read: Reader<T>): Promise<T> {
    return this.#line.call({ path: goalPath(id, `/${part}`) }, read);
  }

  /** The trunk's files, or those of a floor's last attempt, as a .tar.gz. */
  archive<T>(id: string, floor: string | undefined, read: Reader<T>): Promise<T> {
    return this.#line.call(
      { path: goalPath(id, `/archive${floor ? `?${new URLSearchParams({ floor })}` : ""}`) },
      read,
    );
  }

  skills(): Promise<Wire.SkillList> {
    return this.#get("/v1/skills");
  }

  skill(id: string): Promise<Wire.SkillDetail> {
    return this.#get(skillPath(id));
  }

  /** Into a library on the gateway's machine. */
  promoteSkill(id: string, request: Wire.SkillPromoteRequest): Promise<Wire.SkillPromotion> {
    return this.#post(skillPath(id, "/promote"), request);
  }

  signers(): Promise<Wire.SignerList> {
    return this.#get("/v1/signers");
  }

  memory(q: string, limit: number): Promise<Wire.MemoryList> {
    return this.#get(`/v1/memory?${new URLSearchParams({ q, limit: `${limit}` })}`);
  }

  forget(which: { all: true } | { ids: string[] }): Promise<Wire.Forgotten> {
    return this.#post("/v1/memory/forget", which);
  }

  me(): Promise<Me> {
    return this.#get("/v1/me");
  }

  tokens(): Promise<TokenList> {
    return this.#get("/v1/tokens");
  }

  createToken(token: { name: string; kind: "read" | "write"; monthlyCapUsd?: number | undefined }): Promise<NewToken> {
    return this.#post("/v1/tokens", token);
  }

  revokeToken(name: string): Promise<void> {
    return this.#delete(`/v1/tokens/${segment(name)}`);
  }

  /** A link that signs a browser in once, and leads to the page `next`. */
  ticket(next?: string): Promise<Ticket> {
    return this.#post("/v1/sessions/tickets", { next });
  }

  async requireReady(signal: AbortSignal): Promise<void> {
    await this.#get("/readyz", signal);
  }

  #get<T>(path: string, signal?: AbortSignal): Promise<T> {
    return this.#line.json({ path, signal });
  }

  #post<T>(path: string, body: unknown): Promise<T> {
    return this.#line.json({ method: "POST", path, body });
  }

  async #delete(path: string): Promise<void> {
    await this.#line.call({ method: "DELETE", path }, textOf);
  }
}
