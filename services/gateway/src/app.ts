import type { Runtime } from "@floorforge/service";
import { apiToken } from "@floorforge/service/token";
import express, { type Express } from "express";
import { routerOf } from "./api/router.ts";
import { admitter } from "./auth.ts";
import { type DashboardFiles, dashboardRouter } from "./dashboard.ts";
import { Problem, problemHandler } from "./problems.ts";
import { ROUTES } from "./routes/index.ts";

export function createApp(runtime: Runtime, dashboardFiles: DashboardFiles): Express {
  const app = express().disable("x-powered-by").disable("etag");
  const admit = admitter(apiToken(runtime.settings));
  // A new route belongs in ROUTES, so that it is guarded and described like the rest.
  app.use(routerOf(ROUTES, runtime, admit));
  app.use(async (request, response, next) => {
    await admit("read", request, response);
    next();
  });
  app.use(dashboardRouter(dashboardFiles, runtime.log));
  app.use((request) => {
    throw new Problem(404, `There is no route ${request.method} ${request.path}.`);
  });
  app.use(problemHandler(runtime.log));
  return app;
}
