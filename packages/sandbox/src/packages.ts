import { InputError, LastingFault } from "@floorforge/contracts";

/** Nobody can install these, so whoever named them must think again. */
export class UnknownPackages extends LastingFault {
  constructor(names: string[]) {
    super(`There is no system package to install by the name ${names.join(" or ")}. Correct "packages".`);
  }
}

/** Sorted and checked, as the names come from a model and end up in a command. */
export function packageNames(packages: readonly string[] = []): string[] {
  const wrong = packages.find((name) => !/^[a-z0-9][a-z0-9+.-]*[a-z0-9+]$/.test(name));
  if (wrong !== undefined) throw new InputError(`${JSON.stringify(wrong)} is not the name of a system package.`);
  return [...new Set(packages)].sort();
}
