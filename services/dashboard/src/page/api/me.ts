import type { Goal } from "@floorforge/contracts";
import { useQuery } from "@tanstack/react-query";
import { api, useConnection } from "./gateway.ts";
import { POLL_MS } from "./queries.ts";

/** Who is signed in. Asking again is also how a page with nothing else to ask finds a lost gateway back. */
export function useMe() {
  const refetchInterval = useConnection() !== "connected" && POLL_MS / 2;
  return useQuery({ queryKey: ["me"], queryFn: () => api.me(), staleTime: POLL_MS, refetchInterval }).data;
}

/** The gateway can use the folders of the one who is signed in. */
export const useOwnMachine = (): boolean => useMe()?.ownMachine === true;

export function useMayStart(): boolean {
  const me = useMe();
  return me !== undefined && me.kind !== "read";
}

export function useMayChange({ owner }: Goal): boolean {
  const me = useMe();
  return me?.kind === "admin" || (me?.kind === "write" && me.name === owner);
}
