import type { Bench } from "@floorforge/agent";
import { type FloorCheck, InputError } from "@floorforge/contracts";

const ABOUT_REPORTING = /report|junit|xml|^-{1,2}(v|verbose)$|^(\||2>&1|>|tee|stdout|spec|default)$/i;

/** What a command does, apart from how it reports. */
const substanceOf = (command: string) =>
  command
    .split(/\s+/)
    .filter((word) => !ABOUT_REPORTING.test(word))
    .join(" ");

/** The free correction must not become a way to weaken a check: only reporter flags and names may change. */
export async function correctNames(
  before: FloorCheck[],
  after: FloorCheck[],
  bench: Bench<"vex.checks">,
): Promise<FloorCheck[]> {
  if (after.length !== before.length)
    throw new InputError(`Submit the same ${before.length} checks, in the same order.`);
  const { locked } = await bench.rules();
  const sources = await Promise.all(locked.map(async (path) => (await bench.read(path)).toString()));
  return before.map((old, index) => {
    const { command, tests } = after[index] ?? old;
    const problem = (text: string) => new InputError(`Check ${index + 1}: ${text}`);
    if (substanceOf(command) !== substanceOf(old.command))
      throw problem("only the command's reporter flags may change.");
    if (new Set(tests).size < new Set(old.tests).size) throw problem("it must name at least as many tests as before.");
    const invented = tests.find(
      (name) => !old.tests.includes(name) && !sources.some((source) => source.includes(name)),
    );
    if (invented) throw problem(`no locked file has a test named "${invented}".`);
    return { ...old, command, tests };
  });
}
