import { type Forge, startForge } from "@floorforge/testkit/forge";
import {
  done,
  type Overrides,
  plan,
  script,
  shellChecks,
  source,
  sourcePath,
  tool,
  turns,
  write,
} from "@floorforge/testkit/project";
import { type Measure, ms, timed } from "../figures.ts";
import { build, buildMany, peakMb } from "../goals.ts";

type Load = { floors?: string[]; overrides?: Overrides; work?: (forge: Forge) => Promise<unknown> };

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

const floors = (count: number): Load => ({ floors: range(count).map((index) => `f${index}`) });

/** Each tool call is an event. The whole stream is read back afterwards. */
function events(count: number): Load {
  const calls = range(count / 10).map(() => tool("list_files", {}));
  const replies = [...range(10).map(() => calls), [write(sourcePath("ink"), source("ink")), done()]];
  return {
    overrides: { "david.build": (call) => turns(call, ...replies) },
    work: async (forge) => forge.events(await build(forge)),
  };
}

function files(count: number): Load {
  const skeleton = Object.fromEntries(range(count).map((index) => [`data/${index % 100}/${index}.txt`, `${index}\n`]));
  return { work: (forge) => build(forge, { plan: { ...plan(["ink"]), skeleton } }) };
}

const LOADS: [string, number, (size: number) => Load][] = [
  ["goals", 10, (count) => ({ work: (forge) => buildMany(forge, count) })],
  ["floors", 5, floors],
  ["events", 500, events],
  ["files", 1000, files],
];

async function cost({ floors = ["ink"], overrides, work = build }: Load) {
  await using forge = await startForge(script(floors, { ...shellChecks, ...overrides }), {
    env: { FORGE_LEASE_MS: "30000" },
  });
  let took = 0;
  const mb = await peakMb(forge.servers, async () => {
    took = await timed(() => work(forge));
  });
  return { took, mb };
}

/** The model answers at once, so all of the time is the platform's. */
export const growth: Measure = async function* () {
  for (const [what, size, load] of LOADS) {
    const [small, large] = [await cost(load(size)), await cost(load(10 * size))];
    const name = `${10 * size} ${what} over ${size}`;
    const memory = `${large.mb.toFixed(0)} MB over ${small.mb.toFixed(0)} MB`;
    yield {
      name: `${name}: time`,
      value: large.took / small.took,
      atMost: 12,
      from: `${ms(large.took)} over ${ms(small.took)}`,
    };
    yield { name: `${name}: memory`, value: large.mb / small.mb, atMost: 12, from: memory };
  }
};
