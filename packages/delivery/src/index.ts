export { type Delivered, placesOf } from "./delivered.ts";
export { newFile, readJson, readText, requireWritableFolder } from "./files.ts";
export { prepareFix, prepareMessage, prepareUpdate } from "./fix.ts";
export { goalIn, readGoalFile } from "./goal-file.ts";
export { checkOut, deliver } from "./kinds.ts";
export { defaultFolder, outFolder, usableFolder } from "./project/folder.ts";
export { inScratch } from "./scratch.ts";
export { findSkill } from "./skills/library.ts";
