import { NO_RULES, type ProjectSettings } from "@floorforge/contracts";
import { openProject, startingRules, usualCommands } from "@floorforge/survey";
import { tryBaseline } from "./checking/baseline.ts";
import { workingLinters } from "./checking/lint.ts";
import { inLocalYard, type Packed, type Place } from "./local-yard.ts";

/** Tries a checkout's baseline with no model. What the settings leave open is filled as Alba's proposal would be. */
export const dryRun = (place: Place & { checkout: Packed }, settings: Partial<ProjectSettings>) =>
  inLocalYard(place, async (yard) => {
    const project = await openProject(yard.repo, place.checkout);
    const {
      setupInputs: _,
      prepare,
      tools,
      ...usual
    } = await usualCommands(project, (await yard.sandbox.facts()).tools);
    // These two belong to the usual setup, and not to the user's own.
    const found = settings.setup === undefined ? { ...usual, prepare, ...(!settings.image && { tools }) } : usual;
    const rules = await startingRules(yard.repo, place.checkout, { ...found, ...settings }, NO_RULES);
    const { commit } = place.checkout;
    const tried = await tryBaseline(yard, commit, rules);
    return tried.works ? { ...tried, linters: await workingLinters(yard, { commit, rules: tried.rules }) } : tried;
  });
