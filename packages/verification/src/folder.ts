import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BUILD_PREDICATE_TYPE, BuildPredicate, FORGE_FOLDER, InputError, parseInput } from "@floorforge/contracts";
import type { Installation } from "@floorforge/local-server";
import { compareFolder, type FolderDifferences, openEnvelope, trustedKeys } from "@floorforge/receipts";
import { type Claims, claimsOf } from "./claims.ts";
import { type Rerun, rerunReceipt } from "./rerun.ts";
import type { Runner } from "./runner.ts";

export type Verification = {
  folder: string;
  /** A trusted key signed these very files. */
  valid: boolean;
  /** It is valid, and what was signed is a goal that is met. */
  proven: boolean;
  problems: string[];
  signer?: string;
  files?: FolderDifferences & { covered: number };
  /** What the receipt claims; absent unless a trusted key signed it. */
  receipt?: Claims["receipt"];
  /** Whether the checks were run again. */
  rerun: boolean;
  /** What a face may say beyond the verdict. */
  details: { lack?: Claims["lack"]; run?: Rerun["run"] };
};

export const RECEIPT_PATH = `${FORGE_FOLDER}/receipt.json`;

const MAX_RECEIPT_MB = 256;
const TRUST_ADVICE = "To accept it, add the signer's public key with `floorforge trust FILE`.";

const statOf = (path: string) => {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
};

/** Checks the signature and the files, and with a runner the checks too. It needs no server. */
export async function verifyFolder(installation: Installation, folder: string, runner?: Runner): Promise<Verification> {
  if (!statOf(folder)?.isDirectory()) throw new InputError(`${folder} is not a folder.`);
  const invalid = (problem: string) => ({
    folder,
    valid: false,
    proven: false,
    problems: [problem],
    rerun: false,
    details: {},
  });

  const path = join(folder, RECEIPT_PATH);
  if (!statOf(path)?.isFile()) return invalid(`There is no receipt (${RECEIPT_PATH}).`);
  if (statSync(path).size > MAX_RECEIPT_MB * 2 ** 20) return invalid(`The receipt is over ${MAX_RECEIPT_MB} MB.`);
  const opened = openEnvelope(readFileSync(path), await trustedKeys(installation.settings.home));
  if (!opened.ok) return invalid(opened.message + (opened.problem === "unknown-signer" ? ` ${TRUST_ADVICE}` : ""));

  const { statement, signer } = opened;
  if (statement.predicateType !== BUILD_PREDICATE_TYPE)
    return invalid(`This version cannot read a receipt of the type ${statement.predicateType}.`);
  const predicate = parseInput(BuildPredicate, statement.predicate, "The receipt");
  const { receipt, lack } = claimsOf(predicate);
  const differences = await compareFolder(folder, statement.subject, { exclude: [RECEIPT_PATH, ...receipt.uncovered] });
  const mismatches = Object.entries(differences).flatMap(([how, paths]) => paths.map((file) => `${how}: ${file}`));
  const again =
    runner && mismatches.length === 0
      ? await rerunReceipt(installation, { folder, statement, predicate }, runner)
      : undefined;
  const problems = [...mismatches, ...(again?.problems ?? [])];
  return {
    folder,
    valid: problems.length === 0,
    proven: !lack && problems.length === 0,
    problems,
    signer: signer.id,
    files: { covered: statement.subject.length, ...differences },
    receipt,
    rerun: again !== undefined,
    details: { lack, run: again?.run },
  };
}
