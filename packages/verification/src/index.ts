export { type Verification, verifyFolder } from "./folder.ts";
export type { Runner } from "./runner.ts";
export { holdsSkill, isSkillFolder, type SkillVerdict, verifySkillFiles, verifySkillFolder } from "./skill.ts";
