import { Forgotten, MemoryList } from "@floorforge/contracts";
import { patternMemory } from "@floorforge/search/memory";
import { z } from "zod";
import { route } from "../api/route.ts";
import { Problem } from "../problems.ts";

export const memoryRoutes = [
  route({
    method: "get",
    path: "/v1/memory",
    name: "listMemory",
    summary: "Pattern memory's records: the newest, or the closest to `q`",
    access: "read",
    query: z.object({ q: z.string().optional(), limit: z.coerce.number().int().min(1).max(1000).default(50) }),
    responses: { 200: MemoryList },
    async handle({ runtime, query: { q, limit } }) {
      const memory = patternMemory(runtime.store);
      return { records: (await (q ? memory.search(q) : memory.list())).slice(0, limit) };
    },
  }),
  route({
    method: "post",
    path: "/v1/memory/forget",
    name: "forgetMemory",
    summary: "Remove records from pattern memory",
    access: "admin",
    body: z.union([
      z.strictObject({ ids: z.array(z.string()).min(1).max(1000).describe("Of records, or of goals.") }),
      z.strictObject({ all: z.literal(true) }),
    ]),
    responses: { 200: Forgotten },
    problems: { 404: "An id matches no record. Nothing is removed." },
    async handle({ runtime, body }) {
      const memory = patternMemory(runtime.store);
      const records = await memory.list();
      const named = (wanted: string) => {
        const found = records.filter(({ id, goalId }) => id === wanted || goalId === wanted);
        if (found.length === 0) throw new Problem(404, `No record has the id "${wanted}", so nothing was forgotten.`);
        return found;
      };
      const doomed = "all" in body ? records : body.ids.flatMap(named);
      return { forgotten: await memory.forget(doomed.map(({ id }) => id)) };
    },
  }),
];
