import {
  SignerList,
  SkillDetail,
  SkillList,
  SkillPromoteRequest,
  SkillPromotion,
  SkillSummary,
  SkillVerification,
  type StoredSkill,
} from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { archiveOf, FolderTaken, NotPromotable, promoteSkill, sourcesOf, verifySkill } from "@floorforge/skills";
import { isOwnMachine } from "../access/own-machine.ts";
import { route } from "../api/route.ts";
import { Problem } from "../problems.ts";

const NOT_HERE = "This gateway does not run on your machine. Use `floorforge skill promote`, or download the skill.";

async function findSkill({ store }: Runtime, id: string): Promise<StoredSkill> {
  const skill = await store.skills.find(id);
  if (!skill) throw new Problem(404, `There is no skill with the id "${id}".`);
  return skill;
}

function detailOf({ provenance, files }: StoredSkill, signers: SignerList["keys"]): SkillDetail {
  return { ...provenance, files, signature: verifySkill(sourcesOf(files), signers).signature };
}

export const skillRoutes = [
  route({
    method: "get",
    path: "/v1/skills",
    name: "listSkills",
    summary: "The forged skills, failed ones included",
    access: "read",
    responses: { 200: SkillList },
    async handle(call): Promise<SkillList> {
      const { skills, signers } = call.runtime.store;
      const keys = await signers.all();
      const found = await Array.fromAsync(skills.all(), (skill) => SkillSummary.parse(detailOf(skill, keys)));
      return { skills: found.sort((a, b) => b.forgedAt.localeCompare(a.forgedAt)), canPromote: isOwnMachine(call) };
    },
  }),
  route({
    method: "get",
    path: "/v1/skills/:id",
    name: "getSkill",
    summary: "A skill with its task, traces, files and signature",
    access: "read",
    responses: { 200: SkillDetail },
    handle: async ({ runtime, params }) =>
      detailOf(await findSkill(runtime, params.id), await runtime.store.signers.all()),
  }),
  route({
    method: "get",
    path: "/v1/skills/:id/verify",
    name: "verifySkill",
    summary: "The skill's recorded test and its signature, judged apart",
    access: "read",
    responses: { 200: SkillVerification },
    async handle({ runtime, params }) {
      const { files } = await findSkill(runtime, params.id);
      return SkillVerification.parse(verifySkill(sourcesOf(files), await runtime.store.signers.all()));
    },
  }),
  route({
    method: "get",
    path: "/v1/skills/:id/archive",
    name: "getSkillArchive",
    summary: "The skill's folder",
    access: "read",
    responses: { 200: { type: "application/gzip", description: "A .tar.gz that holds one folder." } },
    async handle({ runtime, params, response }) {
      const skill = await findSkill(runtime, params.id);
      const archive = await archiveOf(skill);
      response.attachment(`${skill.provenance.id}.tar.gz`).type("application/gzip").send(archive);
    },
  }),
  route({
    method: "post",
    path: "/v1/skills/:id/promote",
    name: "promoteSkill",
    summary: "Verify a skill, and copy it to an agent's library on the gateway's machine",
    access: "admin",
    body: SkillPromoteRequest,
    responses: { 200: SkillPromotion },
    problems: {
      403: NOT_HERE,
      409: "A different skill has that name; `force` replaces it.",
      422: "The skill has no valid signature.",
    },
    async handle(call) {
      const { runtime, params, body } = call;
      if (!isOwnMachine(call)) throw new Problem(403, NOT_HERE);
      const { provenance, files } = await findSkill(runtime, params.id);
      const trusted = await runtime.store.signers.all();
      try {
        return promoteSkill({ id: provenance.id, files }, { ...body, trusted, env: runtime.env });
      } catch (error) {
        if (error instanceof FolderTaken) throw new Problem(409, error.message);
        throw error instanceof NotPromotable ? new Problem(422, error.message) : error;
      }
    },
  }),
  route({
    method: "get",
    path: "/v1/signers",
    name: "listSigners",
    summary: "The public keys with which this installation signs receipts and skills",
    access: "read",
    responses: { 200: SignerList },
    handle: async ({ runtime }): Promise<SignerList> => ({ keys: await runtime.store.signers.all() }),
  }),
];
