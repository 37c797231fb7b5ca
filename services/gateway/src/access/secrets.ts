import { hash, randomBytes } from "node:crypto";

export const newSecret = (): string => randomBytes(32).toString("base64url");

/** A fast hash is enough, since secrets are random and cannot be guessed from a list. */
export const digestOf = (secret: string): string => hash("sha256", secret);
