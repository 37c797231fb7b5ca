import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { Problem } from "../problems.ts";

// A goal's own text is limited to 100 KB; recordings and plans make up the rest.
const LIMIT_MB = 32;
const LIMIT_BYTES = LIMIT_MB * 1024 * 1024;
const MOST_LEVELS = 100;

// Whatever its label: curl calls a body a form unless told otherwise.
const parse = promisify(express.json({ limit: LIMIT_BYTES, type: () => true }));

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

/** No body counts as an empty object. */
export async function readJson(request: Request, response: Response): Promise<unknown> {
  // The parser would read all of it before refusing.
  if (Number(request.get("content-length")) > LIMIT_BYTES) {
    throw new Problem(413, `The request is over the limit of ${LIMIT_MB} MB.`);
  }
  await parse(request, response);
  if (isDeeperThan(MOST_LEVELS, request.body)) {
    throw new Problem(400, `The body is nested over the limit of ${MOST_LEVELS} levels.`);
  }
  return request.body ?? {};
}
