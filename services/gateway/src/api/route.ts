import type { Previews } from "@floorforge/requests";
import type { Runtime } from "@floorforge/service";
import type { Request, Response } from "express";
import type { z } from "zod";
import type { Access, Caller } from "../access/caller.ts";
import type { Door } from "../access/door.ts";

/** A body that is not JSON. The handler reads it from `request`, or writes it to `response`, itself. */
export type Media = { type: string; description: string };

export const bytes = (description: string): Media => ({ type: "application/octet-stream", description });

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type Call<Path = string, Query = unknown, Headers = unknown, Body = unknown> = {
  runtime: Runtime;
  door: Door;
  previews: Previews;
  caller: Caller;
  params: Record<ParamNames<Path>, string>;
  query: Query;
  headers: Headers;
  body: Body;
  request: Request;
  response: Response;
};

type Definition<Path, Query, Headers, Body> = {
  method: "get" | "post" | "put" | "delete";
  /** In Express's form: `/v1/goals/:id`. */
  path: Path;
  /** Names the operation in clients that are generated from /openapi.json. */
  name: string;
  summary: string;
  access: Access;
  query?: Query;
  headers?: Headers;
  body?: Body;
  /** By status; null has no body. The lowest is sent unless the handler sets another. */
  responses: Record<number, z.ZodType | Media | null>;
  /** Why it may refuse, by status, beyond the refusals that all routes share. */
  problems?: Record<number, string>;
  /** What it returns is sent as JSON. */
  handle(call: Call<Path, Parsed<Query>, Parsed<Headers>, Parsed<Body>>): unknown;
};

export type Route = Omit<Definition<string, z.ZodObject, z.ZodObject, z.ZodType | Media>, "handle"> & {
  handle(call: Call): unknown;
};

/** One operation of the API. Express serves it and /openapi.json describes it once it is listed in routes/index.ts. */
export const route = <
  Path extends string,
  Query extends z.ZodObject | undefined = undefined,
  Headers extends z.ZodObject | undefined = undefined,
  Body extends z.ZodType | Media | undefined = undefined,
>(
  definition: Definition<Path, Query, Headers, Body>,
): Route => definition as unknown as Route;
