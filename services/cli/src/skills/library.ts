import { InputError, SkillDetail, type SkillList, type SkillSummary } from "@floorforge/contracts";
import type { Api } from "../api/client.ts";

const SHOWN = 5;

export const listSkills = async (api: Api): Promise<SkillSummary[]> =>
  (await api.json<SkillList>({ path: "/v1/skills" })).skills;

/** Parsed, because its name becomes a folder's. */
export const fetchSkill = async (api: Api, id: string): Promise<SkillDetail> =>
  SkillDetail.parse(await api.json({ path: `/v1/skills/${encodeURIComponent(id)}` }));

/** The skill with this id, name or goal, or the only one whose id starts so. */
export async function findSkill(api: Api, given: string): Promise<SkillDetail> {
  const wanted = given.trim().toLowerCase();
  const skills = await listSkills(api);
  const exact = skills.filter(({ id, name, goalId }) => [id, name, goalId].includes(wanted));
  const found = exact.length > 0 ? exact : skills.filter(({ id }) => wanted !== "" && id.startsWith(wanted));
  const [only, other] = found;
  if (!only) throw new InputError(`There is no skill "${given}". \`floorforge skill list\` lists them.`);
  if (!other) return fetchSkill(api, only.id);
  const shown = found.slice(0, SHOWN).map(({ id, signature }) => `${id} (${signature.state})`);
  throw new InputError(`"${given}" fits ${found.length} skills; give one's id: ${shown.join(", ")}`);
}
