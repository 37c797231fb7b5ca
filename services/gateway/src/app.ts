import type { Runtime } from "@floorforge/service";
import { apiToken } from "@floorforge/service/token";
import express, { type Express } from "express";
import { requireToken } from "./auth.ts";
import { Problem, problemHandler } from "./problems.ts";
import { commandRoutes } from "./routes/commands.ts";
import { eventRoutes } from "./routes/events.ts";
import { goalRoutes } from "./routes/goals.ts";
import { healthRoutes } from "./routes/health.ts";
import { resultRoutes } from "./routes/results.ts";
import { uploadRoutes } from "./routes/uploads.ts";

// A goal's own text is limited to 100 KB; recordings and plans make up the rest.
const BODY_LIMIT = "32mb";

export function createApp(runtime: Runtime): Express {
  const app = express().disable("x-powered-by").disable("etag");
  app.use(healthRoutes(runtime));
  app.use(requireToken(apiToken(runtime.settings)));
  app.use("/v1/uploads", uploadRoutes(runtime));
  // curl labels a body as a form unless told otherwise.
  app.use(
    "/v1",
    express.json({
      limit: BODY_LIMIT,
      type: (request) => request.headers["content-type"] !== "application/octet-stream",
    }),
  );
  app.use("/v1/goals", goalRoutes(runtime), commandRoutes(runtime), eventRoutes(runtime), resultRoutes(runtime));
  app.use((request) => {
    throw new Problem(404, `There is no route ${request.method} ${request.path}.`);
  });
  app.use(problemHandler(runtime.log));
  return app;
}
