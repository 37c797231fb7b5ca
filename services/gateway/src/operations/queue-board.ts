import { QUEUE_NAMES, type Runtime } from "@floorforge/service";
import type { RequestHandler } from "express";
import { Problem } from "../problems.ts";

export const QUEUE_BOARD_PATH = "/queues";

// Bull Board would fetch its fonts from a third party.
const POLICY = "default-src 'self' data:; style-src 'self' 'unsafe-inline'";

async function loadBoard({ queues }: Runtime): Promise<RequestHandler> {
  const [{ createBullBoard }, { BullMQAdapter }, { ExpressAdapter }] = await Promise.all([
    import("@bull-board/api"),
    import("@bull-board/api/bullMQAdapter"),
    import("@bull-board/express"),
  ]);
  const serverAdapter = new ExpressAdapter().setBasePath(QUEUE_BOARD_PATH);
  createBullBoard({
    queues: QUEUE_NAMES.map((name) => new BullMQAdapter(queues.named(name), { readOnlyMode: true })),
    serverAdapter,
    options: { uiConfig: { boardTitle: "Floorforge queues" } },
  });
  return serverAdapter.getRouter();
}

/** Bull Board, read-only. It is loaded on first use, so that it does not slow the gateway's start. */
export function queueBoard(runtime: Runtime): RequestHandler {
  let board: Promise<RequestHandler> | undefined;
  return async (request, response, next) => {
    response.locals.route = QUEUE_BOARD_PATH;
    if (request.method !== "GET" && request.method !== "HEAD") {
      throw new Problem(405, "The queues are read-only. Pause, resume or cancel the goal instead.", { allow: "GET" });
    }
    response.set("content-security-policy", POLICY);
    board ??= loadBoard(runtime);
    await (await board)(request, response, next);
  };
}
