import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { api } from "../api/gateway.ts";
import { Patch } from "../stage/diff.tsx";
import { Card } from "../ui/parts.tsx";
import { Loaded } from "../ui/states.tsx";
import { useOpenGoal } from "./context.ts";

/** What `floorforge diff` shows. */
export function Changes() {
  const { id, trunk, floors } = useOpenGoal().goal;
  const [params, setParams] = useSearchParams();
  const floor = floors.find((one) => one.id === params.get("floor"));
  const query = useQuery({
    queryKey: ["diff", id, trunk, floor?.id, floor?.task, floor?.status],
    queryFn: () => api.diff(id, floor?.id),
    placeholderData: keepPreviousData,
  });
  const choice = (
    <select
      aria-label="Whose changes"
      value={floor?.id ?? ""}
      onChange={({ target }) => setParams(target.value ? { floor: target.value } : {}, { replace: true })}
    >
      <option value="">All that has landed</option>
      {floors.map((one) => (
        <option key={one.id} value={one.id}>
          {one.id} ({one.status})
        </option>
      ))}
    </select>
  );
  return (
    <Card title="Changes" aside={choice}>
      <Loaded query={query}>{(diff) => <Patch {...diff} />}</Loaded>
    </Card>
  );
}
