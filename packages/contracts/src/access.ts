import { z } from "zod";
import { BudgetUsd } from "./requests.ts";

/** The owner of goals that were started with the installation's own token. */
export const ADMIN_NAME = "admin";

export const TokenName = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9._-]{0,63}$/,
    "must be up to 64 lower-case letters, digits, dots, hyphens and underscores, starting with a letter or digit",
  );

const TokenKind = z.enum(["write", "read"]);

/** The body of `POST /v1/tokens`. It is strict, since a misspelt cap must not make a token without one. */
export const TokenRequest = z.strictObject({
  name: TokenName,
  kind: TokenKind.default("write"),
  monthlyCapUsd: BudgetUsd.optional().describe("The most that its goals may spend in a calendar month (UTC)."),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

export const Identity = z.object({
  name: z.string(),
  kind: z.enum(["admin", ...TokenKind.options]),
  monthlyCapUsd: z.number().optional(),
  spentThisMonthUsd: z.number(),
  unconfirmedThisMonthUsd: z.number().describe("Set aside for calls that were cut short. It counts against the cap."),
});
export type Identity = z.infer<typeof Identity>;

/** The answer to `GET /v1/me`. */
export const Me = Identity.extend({
  ownMachine: z.boolean().describe("The gateway runs on the caller's machine, and will use its folders."),
});
export type Me = z.infer<typeof Me>;

export const TokenView = Identity.extend({ kind: TokenKind, createdAt: z.iso.datetime() });
export type TokenView = z.infer<typeof TokenView>;

export const NewToken = TokenView.extend({ token: z.string().describe("Shown only this once.") });
export type NewToken = z.infer<typeof NewToken>;

export const TokenList = z.object({ tokens: z.array(TokenView) });
export type TokenList = z.infer<typeof TokenList>;

export const Ticket = z.object({
  url: z.string().describe("Signs a browser in, once."),
  expiresAt: z.iso.datetime(),
});
export type Ticket = z.infer<typeof Ticket>;
