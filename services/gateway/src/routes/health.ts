import { setTimeout as sleep } from "node:timers/promises";
import { ESSENTIAL_SERVICES } from "@floorforge/service";
import { z } from "zod";
import { route } from "../api/route.ts";
import { Problem } from "../problems.ts";

const REDIS_PATIENCE_MS = 2000;

export const healthRoutes = [
  route({
    method: "get",
    path: "/healthz",
    name: "getHealth",
    summary: "Whether the gateway is up",
    access: "public",
    responses: { 200: z.object({ status: z.literal("ok") }) },
    handle: () => ({ status: "ok" }),
  }),
  route({
    method: "get",
    path: "/readyz",
    name: "getReadiness",
    summary: "Whether Redis and every service that a goal needs are up",
    access: "public",
    responses: { 200: z.object({ status: z.literal("ready") }) },
    problems: { 503: "`detail` says what is missing." },
    async handle({ runtime: { store } }) {
      const connected = store.redis.status === "ready";
      const running =
        connected &&
        (await Promise.race([store.presence.services(), sleep(REDIS_PATIENCE_MS, undefined, { ref: false })]));
      if (!running) throw new Problem(503, "Redis does not answer.");
      const missing = ESSENTIAL_SERVICES.filter((name) => !running.includes(name));
      if (missing.length > 0) throw new Problem(503, `These services are not running: ${missing.join(", ")}.`);
      return { status: "ready" };
    },
  }),
];
