import { type Forge, startForge } from "@floorforge/testkit/forge";
import { GOAL, script, shellChecks } from "@floorforge/testkit/project";
import { afterAll, beforeAll } from "vitest";

/** One product for a whole file of tests. Each test posts a goal with a scripted model of its own. */
export function scenarios(options = {}) {
  const scripts = [];
  let forge: Forge;
  beforeAll(async () => {
    forge = await startForge((call) => scripts[/\(case (\d+)\)/.exec(call.text)[1]](call), options);
  });
  afterAll(() => forge?.[Symbol.asyncDispose]());

  async function post(floors, overrides = {}, fields = {}) {
    const number = scripts.push(script(floors, { ...shellChecks, ...overrides })) - 1;
    const { id } = await forge.post({ text: `${GOAL} (case ${number})`, ...fields });
    const scene = {
      id,
      forge,
      calls: (task, floor) => forge.model.of(task, floor).filter((call) => call.goal === id),
      stages: (task, floor) => new Set(scene.calls(task, floor).map(({ stage }) => stage)).size,
      settled: () => forge.settled({ id }),
      events: async (type) => (await forge.events({ id })).filter((event) => event.type === type),
      clone: () => forge.clone({ id }),
      command: (name, body) => forge.command({ id }, name, body),
    };
    return scene;
  }

  async function build(...args) {
    const scene = await post(...args);
    return { ...scene, goal: await scene.settled() };
  }
  return { post, build };
}
