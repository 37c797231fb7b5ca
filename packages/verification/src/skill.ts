import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, testOf } from "@floorforge/contracts";
import { cacheFolder, type Installation } from "@floorforge/local-server";
import { type PublicKey, trustedKeys } from "@floorforge/receipts";
import {
  type FileSource,
  MANIFEST,
  PROVENANCE,
  readProvenance,
  readSkillFolder,
  SCRIPT,
  verifySkill,
} from "@floorforge/skills";
import { failureOf } from "./failure.ts";
import { RECEIPT_PATH } from "./folder.ts";
import type { Runner } from "./runner.ts";

const holdsAny = (folder: string, paths: string[]) => paths.some((path) => existsSync(join(folder, path)));

/** One that has lost its SKILL.md is a damaged skill. */
export const holdsSkill = (folder: string): boolean => holdsAny(folder, [MANIFEST, PROVENANCE]);

/** A project may have a SKILL.md too; its receipt tells it from a skill. */
export const isSkillFolder = (folder: string): boolean => holdsSkill(folder) && !holdsAny(folder, [RECEIPT_PATH]);

/** Judges the test and the signature, each on its own, and with a runner tests again. The skill is valid only if all hold. */
export async function verifySkillFiles(
  { env, settings }: Installation,
  files: FileSource[],
  trusted: PublicKey[],
  runner?: Runner,
) {
  const verification = verifySkill(files, trusted);
  const provenance = readProvenance(files);
  const script = runner && files.find(({ path }) => path === SCRIPT)?.read();
  const report =
    script &&
    provenance &&
    (await runner.skill({ env, cacheDir: cacheFolder(settings.home), task: provenance.task, script }));
  const retest = report && { ...testOf(report), ...report };
  const failures = (report?.traces ?? []).filter(({ passed }) => !passed).map(failureOf);
  return {
    ...verification,
    valid: verification.valid && (!runner || retest?.passed === true),
    problems: [...verification.signature.problems, ...failures],
    warnings: report?.warnings ?? verification.warnings,
    rerun: Boolean(retest),
    retest,
    /** What a face may say beyond the verdict. */
    details: { provenance, report },
  };
}

export type SkillVerdict = Awaited<ReturnType<typeof verifySkillFiles>>;

/** It needs no server. */
export async function verifySkillFolder(installation: Installation, folder: string, runner?: Runner) {
  if (!holdsSkill(folder)) throw new InputError(`${folder} is not a skill: it has no ${MANIFEST}.`);
  const trusted = await trustedKeys(installation.settings.home);
  return verifySkillFiles(installation, readSkillFolder(folder), trusted, runner);
}
