import type { Runtime } from "@floorforge/service";
import { Router } from "express";
import { Problem } from "./problems.ts";

/** Gives the folder of the dashboard's built files. It is first called when a browser asks for them. */
export type DashboardFiles = () => Promise<string>;

const PAGES = ["/", "/new", "/goals/*rest", "/skills{/*rest}"];

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect"].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

export function dashboardRouter(files: DashboardFiles, log: Runtime["log"]): Router {
  const find = () =>
    files().catch((error: unknown) => {
      log.error({ err: error }, "the dashboard could not be built");
      throw new Problem(500, "The dashboard could not be built; the gateway's log says why.");
    });
  let folder: string | undefined;
  return Router()
    .get(PAGES, async (_request, response) => {
      folder = await find();
      response.sendFile("index.html", { root: folder, headers: { ...HEADERS, "cache-control": "no-store" } });
    })
    .get("/assets/:name", async (request, response, next) => {
      folder ??= await find();
      // An asset's name holds a digest of its content.
      const headers = { ...HEADERS, "cache-control": "private, max-age=31536000, immutable" };
      response.sendFile(request.params.name, { root: `${folder}/assets`, headers }, (error) => {
        if (error && !response.headersSent) next();
      });
    });
}
