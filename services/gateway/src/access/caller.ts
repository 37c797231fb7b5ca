/** Who sent a request. `admin` is the installation's own token. */
export type Caller = { name: string; kind: "admin" | "write" | "read" | "anonymous" };

/** Who may call a route. `owner` is `write`, for the goal in `:id` only if it is the caller's own. */
export type Access = "public" | "read" | "write" | "owner" | "admin";

export const ADMIN: Caller = { name: "admin", kind: "admin" };
export const ANONYMOUS: Caller = { name: "", kind: "anonymous" };
