import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings.ts";

/** FORGE_TOKEN, or else the token kept in FORGE_HOME, which is made on first use. */
export function apiToken({ token, home }: Pick<Settings, "token" | "home">): string {
  if (token) return token;
  const path = join(home, "token");
  if (!existsSync(path)) {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    // A link appears whole and never replaces, so processes that start together agree.
    const draft = `${path}.${randomBytes(6).toString("hex")}`;
    writeFileSync(draft, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600 });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, "utf8").trim();
}
