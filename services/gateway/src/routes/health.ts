import { setTimeout as sleep } from "node:timers/promises";
import { ESSENTIAL_SERVICES, type Runtime } from "@floorforge/service";
import { Router } from "express";
import { Problem } from "../problems.ts";

const REDIS_PATIENCE_MS = 2000;

export function healthRoutes({ store }: Runtime): Router {
  return Router()
    .get("/healthz", (_request, response) => {
      response.json({ status: "ok" });
    })
    .get("/readyz", async (_request, response) => {
      const connected = store.redis.status === "ready";
      const running =
        connected &&
        (await Promise.race([store.presence.services(), sleep(REDIS_PATIENCE_MS, undefined, { ref: false })]));
      if (!running) throw new Problem(503, "Redis does not answer.");
      const missing = ESSENTIAL_SERVICES.filter((name) => !running.includes(name));
      if (missing.length > 0) throw new Problem(503, `These services are not running: ${missing.join(", ")}.`);
      response.json({ status: "ready" });
    });
}
