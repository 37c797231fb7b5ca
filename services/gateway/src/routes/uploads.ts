import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { type Request, Router } from "express";
import { Problem } from "../problems.ts";

/** A body of unstated length is counted as it comes. The connection stays open, to carry the refusal. */
async function* withinLimit(request: Request): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const part of request.iterator({ destroyOnReturn: false })) {
    size += part.length;
    if (size > MAX_UPLOAD_BYTES) throw new Problem(413, UPLOAD_TOO_LARGE);
    yield part;
  }
  if (size === 0) throw new Problem(400, "The upload is empty.");
}

export function uploadRoutes({ store }: Runtime): Router {
  return Router().post("/", async (request, response) => {
    if (request.get("content-type") !== "application/octet-stream") {
      throw new Problem(415, "Send the git pack as application/octet-stream.");
    }
    if (Number(request.get("content-length")) > MAX_UPLOAD_BYTES) throw new Problem(413, UPLOAD_TOO_LARGE);
    response.status(201).json(await store.uploads.put(withinLimit(request)));
  });
}
