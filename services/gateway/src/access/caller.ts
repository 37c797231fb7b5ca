import type { Identity } from "@floorforge/contracts/access";

/** Who sent a request. The kind `admin` is the installation's own token. */
export type Caller = Omit<Identity, "spentThisMonthUsd" | "unconfirmedThisMonthUsd"> & { digest: string };

/** Who may call a route. `owner` is `write`, for the goal in `:id` only if it is the caller's own. */
export type Access = "public" | "read" | "write" | "owner" | "admin";

/** The caller of a public route. No token has its name or digest. */
export const ANONYMOUS: Caller = { name: "", kind: "read", digest: "" };
