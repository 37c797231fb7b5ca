import type { CheckReport, Environment, Rules, SkillReport, SkillTask } from "@floorforge/contracts";
import type { packLocally } from "@floorforge/delivery/repository";
import type { SignedFile } from "./signed-files.ts";

type Place = { env: Environment; cacheDir: string };
type Checkout = Awaited<ReturnType<typeof packLocally>>;

/** Runs things again in a sandbox. That is a service's work, so whoever composes the services hands it in. */
export type Runner = {
  checks(given: Place & { files: SignedFile[]; rules: Rules; checkout: Checkout | undefined }): Promise<CheckReport>;
  skill(given: Place & { task: SkillTask; script: Buffer }): Promise<SkillReport>;
};
