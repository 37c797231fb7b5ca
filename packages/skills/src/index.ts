export { archiveOf } from "./archive.ts";
export { type FileSource, MANIFEST, PROVENANCE, SCRIPT, scriptOf, sourcesOf } from "./files.ts";
export { FolderTaken, readSkillFolder, writeSkillFolder } from "./folder.ts";
export { NotPromotable, promoteSkill } from "./promote.ts";
export { sealSkill } from "./seal.ts";
export { readProvenance, verifySkill } from "./verify.ts";
