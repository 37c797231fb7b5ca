import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE, Upload } from "@floorforge/contracts";
import type { Request } from "express";
import { bytes, route } from "../api/route.ts";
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

export const uploadRoutes = [
  route({
    method: "post",
    path: "/v1/uploads",
    name: "upload",
    summary: "Store a git pack or bundle, for a goal to start from",
    access: "write",
    body: bytes("A git pack."),
    responses: { 201: Upload },
    async handle({ runtime, request }) {
      if (request.get("content-type") !== "application/octet-stream") {
        throw new Problem(415, "Send the git pack as application/octet-stream.");
      }
      if (Number(request.get("content-length")) > MAX_UPLOAD_BYTES) throw new Problem(413, UPLOAD_TOO_LARGE);
      return runtime.store.uploads.put(withinLimit(request));
    },
  }),
];
