import type { Script } from "./model.ts";
import { type Overrides, plan, reply, script, shellChecks, submit } from "./project.ts";

/** An agent that submits this at once. */
export const answers = (input: unknown) => () => reply(submit(input));

export const blueprint = (ids: string[], more: object = {}) => ({
  ...plan(ids),
  ...{ title: "One module a stamp", components: "lib/", dataFlow: "A word in, a word out.", tradeoffs: "Small." },
  ...more,
});

/** A model that adds the floors `ids` to a repository, and has nothing to ask or to find. */
export const featureScript = (ids: string[], overrides: Overrides = {}): Script =>
  script(ids, {
    ...shellChecks,
    "elira.discover": answers({ problem: "Words go unstamped.", behaviour: "They get stamps." }),
    "alba.explore": answers({ findings: "The code is in lib/." }),
    "alba.survey": answers({}),
    "elira.clarify": answers({ requirements: ["A stamp follows its word."] }),
    "elira.design": answers(blueprint(ids)),
    "elira.compare": answers({ recommended: "minimal", why: "It is the least." }),
    "vex.review": answers({ findings: [] }),
    "elira.summarize": answers({
      ...{ built: "Stamps.", decided: "Little.", changed: "lib/", left: "Nothing." },
      ...{ pullRequestTitle: "Stamp words", pullRequestBody: "Words now get a stamp." },
    }),
    ...overrides,
  });
