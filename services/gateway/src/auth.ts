import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { Problem } from "./problems.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

export function requireToken(token: string): RequestHandler {
  const expected = digest(token);
  return (request, response, next) => {
    const given = /^Bearer +(\S+)$/i.exec(request.get("authorization") ?? "")?.[1];
    if (given && timingSafeEqual(digest(given), expected)) return next();
    response.set("www-authenticate", "Bearer");
    throw new Problem(401, given ? "The token is wrong." : "Send the API's token as `Authorization: Bearer <token>`.");
  };
}
