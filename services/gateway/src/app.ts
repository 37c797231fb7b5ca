import type { Previews } from "@floorforge/requests";
import type { Runtime } from "@floorforge/service";
import express, { type Express } from "express";
import { Door } from "./access/door.ts";
import { redirectToSignIn, signInPages } from "./access/sign-in.ts";
import { routerOf } from "./api/router.ts";
import { type DashboardFiles, dashboardRouter } from "./dashboard.ts";
import { watchInstallation } from "./operations/installation-metrics.ts";
import { QUEUE_BOARD_PATH, queueBoard } from "./operations/queue-board.ts";
import { observeRequests } from "./operations/requests.ts";
import { Problem, problemHandler } from "./problems.ts";
import { ROUTES } from "./routes/index.ts";

const COMMON_HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

export function createApp(runtime: Runtime, dashboardFiles: DashboardFiles, previews: Previews): Express {
  const app = express().disable("x-powered-by").disable("etag");
  const door = new Door(runtime);
  watchInstallation(runtime);
  app.use(observeRequests(runtime), (_request, response, next) => {
    response.set(COMMON_HEADERS);
    next();
  });
  app.use(signInPages(runtime, door));
  // A new route belongs in ROUTES, so that it is guarded and described like the rest.
  app.use(routerOf(ROUTES, { runtime, door, previews }));
  app.use(async (request, _response, next) => {
    await door.admit("read", request);
    next();
  });
  app.use(QUEUE_BOARD_PATH, queueBoard(runtime));
  app.use(dashboardRouter(dashboardFiles, runtime.log));
  app.use((request) => {
    throw new Problem(404, `There is no route ${request.method} ${request.path}.`);
  });
  app.use(redirectToSignIn, problemHandler(runtime.log));
  return app;
}
