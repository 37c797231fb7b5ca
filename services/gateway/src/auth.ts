import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, Response } from "express";
import { type Access, ADMIN, ANONYMOUS, type Caller } from "./access/caller.ts";
import { Problem } from "./problems.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

export function admitter(token: string) {
  const expected = digest(token);
  return async (access: Access, request: Request, response: Response): Promise<Caller> => {
    if (access === "public") return ANONYMOUS;
    const given = /^Bearer +(\S+)$/i.exec(request.get("authorization") ?? "")?.[1];
    if (given && timingSafeEqual(digest(given), expected)) return ADMIN;
    response.set("www-authenticate", "Bearer");
    throw new Problem(401, given ? "The token is wrong." : "Send the API's token as `Authorization: Bearer <token>`.");
  };
}
