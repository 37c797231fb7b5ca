import { startForge } from "@floorforge/testkit/forge";
import { done, reply, run, script, shellChecks, source, sourcePath, write } from "@floorforge/testkit/project";
import { type Measure, sum } from "../figures.ts";
import { build } from "../goals.ts";

const TURNS = 20;

/** The stand-in accounts for the cache by the vendor's rules. Each turn adds about 1 KB of output. */
export const promptCache: Measure = async function* () {
  await using forge = await startForge(
    script(["ink"], {
      ...shellChecks,
      "david.build": ({ turn }) =>
        turn < TURNS - 1
          ? reply(run(`seq ${turn}000 ${turn}200`))
          : reply(write(sourcePath("ink"), source("ink")), done()),
    }),
  );
  await build(forge);
  const usages = forge.model.of("david.build").flatMap(({ usage }) => usage ?? []);
  const read = sum(usages.map(({ cacheRead }) => cacheRead));
  const all = read + sum(usages.map(({ input, cacheWrite }) => input + cacheWrite));
  yield {
    name: `Percent of input read from the prompt cache in ${TURNS} turns`,
    value: (100 * read) / all,
    atLeast: 88,
    from: `${read} of ${all} tokens`,
  };
};
