import { InputError } from "@floorforge/contracts";

/** Sorted and checked, as the names come from a model and end up in a command. */
export function packageNames(packages: readonly string[] = []): string[] {
  const wrong = packages.find((name) => !/^[a-z0-9][a-z0-9+.-]*[a-z0-9+]$/.test(name));
  if (wrong !== undefined) throw new InputError(`${JSON.stringify(wrong)} is not the name of a system package.`);
  return [...new Set(packages)].sort();
}
