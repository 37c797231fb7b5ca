import { parseInput } from "@floorforge/contracts";
import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { Problem } from "../problems.ts";
import { readJson } from "./body.ts";
import type { Call, Route } from "./route.ts";

type Shared = Pick<Call, "runtime" | "door" | "previews">;

export function routerOf(routes: Route[], shared: Shared): Router {
  const router = Router();
  for (const route of routes) router[route.method](route.path, handlerOf(route, shared));
  for (const [path, siblings] of Map.groupBy(routes, (route) => route.path)) {
    const allowed = siblings.map(({ method }) => method.toUpperCase()).join(", ");
    router.all(path, (request) => {
      throw new Problem(405, `${request.path} takes ${allowed}, not ${request.method}.`, { allow: allowed });
    });
  }
  return router;
}

function handlerOf(route: Route, shared: Shared): RequestHandler {
  const status = Number(Object.keys(route.responses)[0]);
  const answer = route.responses[status];
  return async (request, response) => {
    const { params } = request;
    Object.assign(response.locals, {
      route: route.path,
      goal: route.path.startsWith("/v1/goals/") ? params.id : undefined,
    });
    const caller = await shared.door.admit(route.access, request);
    response.locals.caller = caller.name;
    const query = route.query && parseInput(route.query, request.query);
    const headers = route.headers && parseInput(route.headers, headersNamedIn(route.headers, request));
    const body =
      route.body instanceof z.ZodType ? parseInput(route.body, await readJson(request, response)) : undefined;
    response.status(status);
    const result = await route.handle({ ...shared, caller, params, query, headers, body, request, response });
    if (response.headersSent) return;
    if (answer === null) response.end();
    else if (answer instanceof z.ZodType) response.json(result);
  };
}

const headersNamedIn = ({ shape }: z.ZodObject, request: Request) =>
  Object.fromEntries(Object.keys(shape).map((name) => [name, request.get(name)]));
