import type { FloorView, Goal } from "@floorforge/contracts";
import { InputError } from "@floorforge/contracts/errors";
import type { Api } from "../api/client.ts";
import { Refusal } from "../api/http.ts";

const SHOWN = 5;

/** The goal with this id or slug, the only one whose id or slug starts so, or the one in this folder. */
export async function findGoal(api: Api, name: string): Promise<Goal> {
  const wanted = name.trim().normalize("NFKC").toLowerCase();
  if (wanted === "") throw new InputError("The goal's id is empty. `floorforge status` lists the goals.");
  if (/^\w+$/.test(wanted)) {
    try {
      return await api.goal(wanted);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
    }
  }
  const goals = await Array.fromAsync(api.allGoals());
  const exact = goals.filter(({ slug }) => slug === wanted);
  const found =
    exact.length > 0 ? exact : goals.filter((goal) => goal.id.startsWith(wanted) || goal.slug.startsWith(wanted));
  const [only, other] = found;
  if (!only) return goalOfFolder(api, name);
  if (!other) return only;
  const shown = found.slice(0, SHOWN).map(({ id, status }) => `${id} (${status})`);
  throw new InputError(`"${name}" fits ${found.length} goals; give one's id: ${shown.join(", ")}`);
}

async function goalOfFolder(api: Api, name: string): Promise<Goal> {
  // Loaded late, as it brings the schemas, which would slow every `status`.
  const { defaultFolder, goalInFolder } = await import("../delivery/folder.ts");
  const goalId = goalInFolder(name) ?? goalInFolder(defaultFolder(name));
  if (goalId === undefined) throw new InputError(`There is no goal "${name}". \`floorforge status\` lists the goals.`);
  return api.goal(goalId);
}

/** The floor with this id, in any letter case, or with this number in the plan. */
export function findFloor({ floors }: Goal, name: string): FloorView {
  const floor =
    floors.find(({ id }) => id === name) ??
    floors.find(({ id }) => id.toLowerCase() === name.toLowerCase()) ??
    floors[Number(name) - 1];
  if (floor) return floor;
  const known = floors.map(({ id }, index) => `${index + 1} ${id}`).join(", ");
  throw new InputError(`There is no floor "${name}". ${known ? `The floors are: ${known}.` : "The goal has none."}`);
}
