import { promisify } from "node:util";
import { parseInput } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import { z } from "zod";
import type { Access, Caller } from "../access/caller.ts";
import { Problem } from "../problems.ts";
import type { Route } from "./route.ts";

// A goal's own text is limited to 100 KB; recordings and plans make up the rest.
const BODY_LIMIT = "32mb";

// Whatever its label: curl calls a body a form unless told otherwise.
const readJson = promisify(express.json({ limit: BODY_LIMIT, type: () => true }));

type Admit = (access: Access, request: Request, response: Response) => Promise<Caller>;

export function routerOf(routes: Route[], runtime: Runtime, admit: Admit): Router {
  const router = Router();
  for (const route of routes) router[route.method](route.path, handlerOf(route, runtime, admit));
  for (const [path, siblings] of Map.groupBy(routes, (route) => route.path)) {
    const allowed = siblings.map(({ method }) => method.toUpperCase()).join(", ");
    router.all(path, (request, response) => {
      response.set("allow", allowed);
      throw new Problem(405, `${request.path} takes ${allowed}, not ${request.method}.`);
    });
  }
  return router;
}

function handlerOf(route: Route, runtime: Runtime, admit: Admit): RequestHandler {
  const status = Number(Object.keys(route.responses)[0]);
  const answer = route.responses[status];
  return async (request, response) => {
    const caller = await admit(route.access, request, response);
    const query = route.query && parseInput(route.query, request.query);
    const headers = route.headers && parseInput(route.headers, headersNamedIn(route.headers, request));
    let body: unknown;
    if (route.body instanceof z.ZodType) {
      await readJson(request, response);
      body = parseInput(route.body, request.body ?? {});
    }
    response.status(status);
    const { params } = request;
    const result = await route.handle({ runtime, caller, params, query, headers, body, request, response });
    if (response.headersSent) return;
    if (answer === null) response.end();
    else if (answer instanceof z.ZodType) response.json(result);
  };
}

const headersNamedIn = ({ shape }: z.ZodObject, request: Request) =>
  Object.fromEntries(Object.keys(shape).map((name) => [name, request.get(name)]));
