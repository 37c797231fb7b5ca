import { type Environment, LastingFault, type Rules } from "@floorforge/contracts";
import type { SystemRequest } from "@floorforge/sandbox";

/** A repository's settings are anyone's to write, so they can name only variables that the user set for this purpose. */
const SECRET_PREFIX = "FORGE_SETUP_SECRET_";

export const systemOf = ({ recipe, surroundings }: Rules): SystemRequest => ({
  image: surroundings?.image,
  packages: recipe.packages ?? undefined,
});

/** The values come from the runner's own environment, and so never pass through Redis. */
export function secretsOf({ surroundings }: Rules, env: Environment): Record<string, string> {
  const entries = (surroundings?.secrets ?? []).map((name) => {
    const value = env[SECRET_PREFIX + name];
    if (value) return [name, value];
    throw new LastingFault(`The project's setup needs ${name}: set ${SECRET_PREFIX}${name} for the sandbox runner.`);
  });
  return Object.fromEntries(entries);
}
