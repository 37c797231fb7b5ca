import { z } from "zod";
import { describeApi } from "../api/openapi.ts";
import { type Route, route } from "../api/route.ts";
import { accessRoutes } from "./access.ts";
import { commandRoutes } from "./commands.ts";
import { eventRoutes } from "./events.ts";
import { fileRoutes } from "./files.ts";
import { goalRoutes } from "./goals.ts";
import { healthRoutes } from "./health.ts";
import { inspectionRoutes } from "./inspection.ts";
import { localRoutes } from "./local.ts";
import { memoryRoutes } from "./memory.ts";
import { metricsRoutes } from "./metrics.ts";
import { resultRoutes } from "./results.ts";
import { skillRoutes } from "./skills.ts";
import { uploadRoutes } from "./uploads.ts";

let description: object | undefined;

/** The whole API: Express serves this list, and /openapi.json describes it. */
export const ROUTES: Route[] = [
  ...healthRoutes,
  ...goalRoutes,
  ...commandRoutes,
  ...eventRoutes,
  ...resultRoutes,
  ...fileRoutes,
  ...inspectionRoutes,
  ...skillRoutes,
  ...uploadRoutes,
  ...localRoutes,
  ...memoryRoutes,
  ...accessRoutes,
  ...metricsRoutes,
  route({
    method: "get",
    path: "/openapi.json",
    name: "describeApi",
    summary: "This description",
    access: "read",
    responses: { 200: z.looseObject({ openapi: z.string() }) },
    handle: () => (description ??= describeApi(ROUTES)),
  }),
];
