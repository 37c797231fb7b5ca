import { parseCookie } from "cookie";
import type { CookieOptions, Request, Response } from "express";

export const SESSION_SECONDS = 14 * 24 * 60 * 60;

const isSecure = (origin: URL) => origin.protocol === "https:";

// Browsers share cookies between ports, so two installations on one machine need two names.
const nameAt = (origin: URL) => `${isSecure(origin) ? "__Host-" : ""}forge_session${origin.port && `_${origin.port}`}`;

const optionsAt = (origin: URL): CookieOptions => ({ httpOnly: true, sameSite: "lax", secure: isSecure(origin) });

export const sessionSecret = (request: Request, origin: URL): string | undefined =>
  parseCookie(request.get("cookie") ?? "")[nameAt(origin)];

export function setSessionCookie(response: Response, origin: URL, secret: string): void {
  response.cookie(nameAt(origin), secret, { ...optionsAt(origin), maxAge: SESSION_SECONDS * 1000 });
}

export function clearSessionCookie(response: Response, origin: URL): void {
  response.clearCookie(nameAt(origin), optionsAt(origin));
}
