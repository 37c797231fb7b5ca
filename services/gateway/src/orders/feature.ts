import {
  BASELINE_FLOOR,
  BUILD_PREDICATE_TYPE,
  type FeatureRequest,
  FORGE_FOLDER,
  InputError,
  isTestFile,
  NewerFormat,
  NO_RULES,
  PROJECT_SETTINGS_FILE,
  type ProjectSettings,
  parseInput,
  policyFor,
  RECEIPT_FORMAT,
  Rules,
} from "@floorforge/contracts";
import { parseProjectSettings } from "@floorforge/contracts/project-settings-file";
import { decodeText } from "@floorforge/contracts/user-files";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";
import { startingRules } from "@floorforge/survey";
import { takeRepository } from "./repository.ts";

const RECEIPT = `${FORGE_FOLDER}/receipt.json`;

export async function featureOrder(request: FeatureRequest, runtime: Runtime, goal: GoalStore) {
  const repository = await takeRepository(request.repository, runtime, goal);
  const repo = runtime.repository(goal);
  const { commit } = repository;
  const [files, receipt, settingsFile] = await Promise.all([
    repo.list(commit),
    repo.read(commit, RECEIPT),
    repo.read(commit, PROJECT_SETTINGS_FILE),
  ]);
  if (files.some(({ path }) => path === FORGE_FOLDER))
    throw new InputError(
      `The repository's ${FORGE_FOLDER} is not a folder, and the receipt needs that name. Rename it.`,
    );
  const settings = request.settings ?? (await settingsIn(settingsFile));
  const earlier = receipt && rulesIn(receipt);
  const fixed = {
    setup: settings.setup !== undefined || Boolean(earlier?.recipe.setup),
    test: settings.test !== undefined || earlier?.checks.some(({ floor }) => floor === BASELINE_FLOOR) === true,
  };
  const known = fixed.setup || fixed.test ? undefined : await runtime.store.commands.find(repository.identity);
  const rules = await startingRules(repo, repository, { ...known, ...settings }, earlier ?? NO_RULES);
  // The tests that must go on passing are out of the builders' reach, like Vex's own.
  const lockedBefore = new Set(earlier?.locked);
  const locked = files
    .filter(({ path, mode }) => mode !== "160000" && (isTestFile(path) || lockedBefore.has(path)))
    .map(({ path }) => path);
  return {
    kind: request.kind,
    policy: policyFor(request),
    yes: request.yes,
    repository,
    base: { commit, rules: await goal.artifacts.putJson({ ...rules, locked }) },
    fixed,
    remembered: known !== undefined,
  };
}

const jsonIn = (bytes: Buffer) => JSON.parse(new TextDecoder().decode(bytes));

async function settingsIn(file: Buffer | undefined): Promise<ProjectSettings> {
  const name = `The repository's ${PROJECT_SETTINGS_FILE}`;
  return parseProjectSettings(file ? decodeText(file, name) : "{}", name);
}

const numberOf = (predicateType: string) => Number(/^urn:floorforge:build:v(\d+)$/.exec(predicateType)?.[1]);

function refuseNewer(found: number, known: number): void {
  if (found > known) throw new NewerFormat(`The repository's ${RECEIPT}`, found, known);
}

/** The signature is not asked for: each check is run again at the baseline, and only what passes there is inherited. */
function rulesIn(receipt: Buffer): Rules | undefined {
  try {
    const { predicateType, predicate } = jsonIn(Buffer.from(jsonIn(receipt).payload, "base64"));
    refuseNewer(numberOf(predicateType), numberOf(BUILD_PREDICATE_TYPE));
    if (predicateType !== BUILD_PREDICATE_TYPE) return undefined;
    refuseNewer(predicate.version, RECEIPT_FORMAT);
    return parseInput(Rules, predicate.rules);
  } catch (cause) {
    if (cause instanceof NewerFormat) throw cause;
    const advice = "Restore it, or commit its removal to go on without its checks.";
    throw new InputError(`The repository's ${RECEIPT} is damaged. ${advice}`, { cause });
  }
}
