import { Refusal } from "@floorforge/client";
import {
  LocalCommand,
  LocalPlace,
  NotedGoal,
  Preview,
  PreviewRequest,
  RepositoryGoalRequest,
} from "@floorforge/contracts";
import { type Destination, destinationOf, rememberDestination } from "@floorforge/delivery/destination";
import { isOwnMachine } from "../access/own-machine.ts";
import { type Call, route } from "../api/route.ts";
import { askerFor } from "../local/asker.ts";
import { readBundle, readFolder } from "../local/start.ts";
import { steer } from "../local/steer.ts";
import { findGoal } from "../lookup.ts";
import { createGoal, IdempotencyHeader, KEY_IS_TAKEN } from "../orders/create.ts";
import { Problem } from "../problems.ts";

const NOT_HERE = "Only a gateway on your own machine uses its folders. Upload a git bundle, or use the command line.";

const PREVIEW_WAIT_MS = 20_000;

function requireOwnMachine(call: Pick<Call, "runtime" | "caller" | "request">): void {
  if (!isOwnMachine(call)) throw new Problem(403, NOT_HERE);
}

/** What the gateway has refused itself, it refuses its caller. */
function passOn(error: unknown): never {
  throw error instanceof Refusal ? new Problem(error.status, error.message) : error;
}

export const localRoutes = [
  route({
    method: "post",
    path: "/v1/repository-goals",
    name: "createRepositoryGoal",
    summary: "Start a feature or a proof from a folder of the gateway's machine, or from a git bundle",
    access: "write",
    headers: IdempotencyHeader,
    body: RepositoryGoalRequest,
    responses: { 202: NotedGoal },
    problems: { 403: NOT_HERE, 422: KEY_IS_TAKEN },
    async handle(call) {
      const { runtime, body } = call;
      const { folder, bundle } = body;
      if (!folder === !bundle) throw new Problem(400, "Give the repository as a folder or as a bundle.");
      if (folder) requireOwnMachine(call);
      const { asker, notes } = askerFor(call);
      let destination: Destination | undefined;
      const id = await createGoal(call, async () => {
        const read = await (folder ? readFolder(asker, folder, body) : readBundle(runtime, asker, body)).catch(passOn);
        destination = read.destination;
        return read.request;
      });
      if (destination) rememberDestination(runtime.settings.home, id, destination);
      return { goal: await findGoal(runtime, id), notes };
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/local",
    name: "getLocalPlace",
    summary: "Where the goal's result goes on the gateway's machine",
    access: "admin",
    responses: { 200: LocalPlace },
    problems: { 403: NOT_HERE },
    async handle(call): Promise<LocalPlace> {
      requireOwnMachine(call);
      const { id } = await findGoal(call.runtime, call.params.id);
      const { out, feature } = destinationOf(call.runtime.settings.home, id);
      return { folder: out, branch: feature?.branch, pullRequest: feature?.pullRequest?.opened?.url };
    },
  }),
  route({
    method: "post",
    path: "/v1/goals/:id/local",
    name: "steerLocally",
    summary: "Deliver the result there, or go on from what is there now",
    access: "admin",
    body: LocalCommand,
    responses: { 200: NotedGoal },
    problems: { 403: NOT_HERE, 409: "The goal's state does not allow this." },
    async handle(call) {
      requireOwnMachine(call);
      const { asker, connection, notes } = askerFor(call);
      const goal = await findGoal(call.runtime, call.params.id);
      return { goal: await steer(asker, connection, goal, call.body).catch(passOn), notes };
    },
  }),
  route({
    method: "post",
    path: "/v1/goals/:id/preview",
    name: "previewGoal",
    summary: "Run an ended goal's result in a sandbox on the gateway's machine, in place of any earlier preview",
    access: "admin",
    body: PreviewRequest,
    responses: { 200: Preview },
    problems: { 403: NOT_HERE },
    async handle(call): Promise<Preview> {
      requireOwnMachine(call);
      const goal = await findGoal(call.runtime, call.params.id);
      return call.previews.open(askerFor(call).connection, goal, { ...call.body, waitMs: PREVIEW_WAIT_MS });
    },
  }),
  route({
    method: "delete",
    path: "/v1/preview",
    name: "endPreview",
    summary: "End the preview",
    access: "admin",
    responses: { 204: null },
    handle: ({ previews }) => previews.close(),
  }),
];
