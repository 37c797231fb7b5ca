import type { Command, FloorProof, Goal, Plan } from "@floorforge/contracts";
import { keepPreviousData, QueryClient, skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { currentConnection, get, goalApi, onConnectionChange, post, Refusal, send } from "./http.ts";

export const POLL_MS = 3000;

export const queryClient = new QueryClient({
  defaultOptions: {
    // A gateway on this machine answers even when the browser thinks itself offline.
    queries: { networkMode: "always", retry: (_count, error) => !(error instanceof Refusal), retryDelay: 1500 },
    mutations: { networkMode: "always" },
  },
});

onConnectionChange(() => {
  if (currentConnection() === "connected") void queryClient.invalidateQueries({}, { cancelRefetch: false });
});

const goalKey = (id: string) => ["goal", id];

/** Events prompt most refreshes. The polling is for a tab in the background, whose title shows the goal's state. */
export const useGoal = (id: string) =>
  useQuery({
    queryKey: goalKey(id),
    queryFn: () => get<Goal>(goalApi(id)),
    refetchInterval: ({ state }) => (state.error ? false : POLL_MS),
    refetchIntervalInBackground: true,
  });

export const refreshGoal = (id: string): Promise<void> => queryClient.invalidateQueries({ queryKey: goalKey(id) });

export const useCommand = (id: string) =>
  useMutation({
    mutationFn: ({ name, ...body }: Command) => post<Goal>(goalApi(id, `/${name}`), body),
    onSettled: () => refreshGoal(id),
  });

function useArtifact<T>(goalId: string, artifact: string | undefined, as: "json" | "text") {
  const load = async (): Promise<T> => (await send(goalApi(goalId, `/artifacts/${artifact}`)))[as]();
  return useQuery({ queryKey: ["artifact", artifact, as], queryFn: artifact ? load : skipToken, staleTime: "static" });
}

export const useJsonArtifact = <T>(goalId: string, artifact?: string) => useArtifact<T>(goalId, artifact, "json");
export const useTextArtifact = (goalId: string, artifact?: string) => useArtifact<string>(goalId, artifact, "text");
export const usePlan = (goal: Goal) => useJsonArtifact<Plan>(goal.id, goal.plan);

export const useFloorProof = ({ id, plan, floors }: Goal, floorId: string) =>
  useQuery({
    queryKey: ["proof", id, floorId, plan, floors.find((floor) => floor.id === floorId)?.report],
    queryFn: () => get<FloorProof>(goalApi(id, `/floors/${encodeURIComponent(floorId)}/proof`)),
    placeholderData: keepPreviousData,
  });
