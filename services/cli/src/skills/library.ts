import { join } from "node:path";
import { InputError, type SignerList, SkillDetail, type SkillList, type SkillSummary } from "@floorforge/contracts";
import { type PublicKey, parsePublicKey, trustedKeys } from "@floorforge/receipts";
import type { Api } from "../api/client.ts";
import type { Connection } from "../api/connect.ts";
import { writePrivateFile } from "../home.ts";
import { shellWord } from "../terminal/format.ts";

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

async function gatewayKeys(api: Api): Promise<PublicKey[]> {
  const { keys } = await api.json<SignerList>({ path: "/v1/signers" });
  return keys.map(({ pem }) => parsePublicKey(pem, "The gateway's key"));
}

/** For a skill that comes from the gateway, its own notary's keys count too. */
export const keysFor = async ({ api, settings }: Connection): Promise<PublicKey[]> => [
  ...(await trustedKeys(settings.home)),
  ...(await gatewayKeys(api)),
];

/** `verify DIR` asks no gateway, so it accepts another machine's key only once the user has said so. */
export async function trustAdvice({ api, settings }: Connection, { signature }: SkillDetail): Promise<string[]> {
  const isSigner = ({ id }: PublicKey) => id === signature.signer;
  if ((await trustedKeys(settings.home)).some(isSigner)) return [];
  const key = (await gatewayKeys(api)).find(isSigner);
  if (!key) return [];
  const file = join(settings.home, "keys", "seen", `${key.id.slice(0, 16)}.pem`);
  writePrivateFile(file, key.pem);
  return [`To verify the folder offline, trust the gateway's key: floorforge trust ${shellWord(file)}`];
}
