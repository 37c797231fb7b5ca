import { ADMIN_NAME, Me, NewToken, Ticket, TokenList, TokenRequest } from "@floorforge/contracts/access";
import type { Runtime } from "@floorforge/service";
import { z } from "zod";
import { browserOrigin, localPath } from "../access/browser.ts";
import type { Caller } from "../access/caller.ts";
import { isOwnMachine } from "../access/own-machine.ts";
import { digestOf, newSecret } from "../access/secrets.ts";
import { route } from "../api/route.ts";
import { Problem } from "../problems.ts";

const TICKET_SECONDS = 10 * 60;

const viewOf = async ({ store }: Runtime, { digest: _, ...token }: Caller) => ({
  ...token,
  ...(await store.tokens.spending(token.name)),
});

export const accessRoutes = [
  route({
    method: "get",
    path: "/v1/me",
    name: "getCaller",
    summary: "Who is calling, and what they have spent this month",
    access: "read",
    responses: { 200: Me },
    handle: async (call) => ({ ...(await viewOf(call.runtime, call.caller)), ownMachine: isOwnMachine(call) }),
  }),
  route({
    method: "post",
    path: "/v1/sessions/tickets",
    name: "createTicket",
    summary: "A link that signs a browser in as the caller, once and within ten minutes",
    access: "read",
    body: z.object({ next: z.string().max(2000).optional().describe("The path to open after signing in.") }),
    responses: { 201: Ticket },
    async handle({ runtime, door, caller, body, request }): Promise<Ticket> {
      // A session that could renew itself would never expire.
      if (!request.get("authorization")) throw new Problem(403, "A ticket needs a token, not a session.");
      const ticket = newSecret();
      const url = new URL("/login", door.publicUrl ?? browserOrigin(request, undefined));
      url.search = `${new URLSearchParams({ ticket, ...(body.next && { next: localPath(body.next) }) })}`;
      await runtime.store.sessions.issueTicket(digestOf(ticket), caller.digest, TICKET_SECONDS);
      return { url: url.href, expiresAt: new Date(Date.now() + TICKET_SECONDS * 1000).toISOString() };
    },
  }),
  route({
    method: "post",
    path: "/v1/tokens",
    name: "createToken",
    summary: "Make a named token",
    access: "admin",
    body: TokenRequest,
    responses: { 201: NewToken },
    problems: { 409: "The name is taken." },
    async handle({ runtime, body }) {
      const token = `forge_${newSecret()}`;
      const stored = { ...body, digest: digestOf(token), createdAt: new Date().toISOString() };
      if (body.name === ADMIN_NAME)
        throw new Problem(409, `"${ADMIN_NAME}" is the name of the installation's own token.`);
      if (!(await runtime.store.tokens.create(stored))) {
        throw new Problem(409, `There is a token named "${body.name}" already; revoke it first.`);
      }
      return { ...(await viewOf(runtime, stored)), token };
    },
  }),
  route({
    method: "get",
    path: "/v1/tokens",
    name: "listTokens",
    summary: "The named tokens, without their secrets",
    access: "admin",
    responses: { 200: TokenList },
    async handle({ runtime }) {
      const tokens = await runtime.store.tokens.all();
      return { tokens: await Promise.all(tokens.map((token) => viewOf(runtime, token))) };
    },
  }),
  route({
    method: "delete",
    path: "/v1/tokens/:name",
    name: "revokeToken",
    summary: "Revoke a token, and end its sessions",
    access: "admin",
    responses: { 204: null },
    async handle({ runtime, params: { name } }) {
      if (!(await runtime.store.tokens.revoke(name))) throw new Problem(404, `There is no token named "${name}".`);
    },
  }),
];
