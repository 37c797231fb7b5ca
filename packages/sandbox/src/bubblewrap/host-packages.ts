import { LastingFault } from "@floorforge/contracts";
import { execa } from "execa";
import { UnknownPackages } from "../packages.ts";

const ask = async (program: string, ...args: string[]) =>
  (await execa(program, args, { reject: false, env: { LC_ALL: "C" } })).stdout ?? "";

/** A host without apt, or without its lists, cannot tell a wrong name from a right one. */
async function unknownAmong(names: string[]): Promise<string[]> {
  if (!(await ask("apt-get", "indextargets", "Identifier: Packages"))) return [];
  const policy = await ask("apt-cache", "-o", "APT::Cmd::Pattern-Only=true", "policy", ...names);
  const offered = [...policy.matchAll(/^(\S+):\n.*\n +Candidate: (?!\(none\))/gm)].map(([, name]) => name);
  return names.filter((name) => !offered.includes(name));
}

/** Bubblewrap shows the host's system, in which only the user can install. */
export async function requirePackages(packages: string[]): Promise<void> {
  if (packages.length === 0) return;
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is dpkg's own syntax
  const states = (await ask("dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", ...packages)).split("\n");
  const missing = packages.filter((name) => !states.includes(`${name} installed`));
  if (missing.length === 0) return;
  const unknown = await unknownAmong(missing);
  if (unknown.length > 0) throw new UnknownPackages(unknown);
  throw new LastingFault(
    `The project needs system packages that this machine lacks. Run: sudo apt-get install ${missing.join(" ")} (or set FORGE_SANDBOX=docker).`,
  );
}
