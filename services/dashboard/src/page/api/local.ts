import type { Command, Goal, LocalCommand } from "@floorforge/contracts";
import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "./gateway.ts";
import { useOwnMachine } from "./me.ts";
import { keepNotes } from "./notes.ts";
import { queryClient, refreshGoal } from "./queries.ts";

/** Undefined unless the gateway is on the user's own machine, and the goal has a folder there. */
export function useLocalPlace({ id, trunk, status }: Goal) {
  const { data } = useQuery({
    queryKey: ["place", id, trunk, status],
    queryFn: () => api.localPlace(id),
    enabled: useOwnMachine(),
  });
  return data?.folder ? data : undefined;
}

const settle = (id: string) =>
  Promise.all([refreshGoal(id), queryClient.invalidateQueries({ queryKey: ["place", id] })]);

export const useLocalCommand = (id: string) =>
  useMutation({
    mutationFn: async (command: LocalCommand) => keepNotes(await api.localCommand(id, command)),
    onSettled: () => settle(id),
  });

/** A fix or a message starts from the user's own edits, wherever the gateway can see them. */
export function useRevision(id: string) {
  const isHere = useOwnMachine();
  return useMutation({
    mutationFn: async (command: Command & LocalCommand) =>
      isHere ? keepNotes(await api.localCommand(id, command)) : api.command(id, command),
    onSettled: () => settle(id),
  });
}
