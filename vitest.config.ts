import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { LONGEST } from "./infra/check/select.ts";

const NEEDS_IMAGES =
  /(packages\/sandbox\/test\/[\w-]+|compose\/stack|store\/test\/guarantees|testkit\/test\/helpers)\.test\.ts$/;
const FILES_BEFORE_IMAGES = 20;

/** The longest files start first, so that the run does not end with one alone. CI builds its images meanwhile. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) => Number(!LONGEST.test(moduleId));
    const sorted = (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
    const { late = [], others = [] } = Object.groupBy(sorted, ({ moduleId }) =>
      NEEDS_IMAGES.test(moduleId) ? "late" : "others",
    );
    return others.toSpliced(FILES_BEFORE_IMAGES, 0, ...late);
  }
}

const TESTS = ["{packages,services}/*/test/**/*.test.ts", "test/**/*.test.ts"];

/** A file that mocks a module, the clock or the environment gets a process of its own. The rest load their imports once. */
const mocking = globSync(TESTS, { cwd: import.meta.dirname }).filter((path) =>
  /\bvi\./.test(readFileSync(join(import.meta.dirname, path), "utf8")),
);

const eachProject = {
  setupFiles: ["test/clean-environment.ts"],
  // More than CI has cores, since many tests wait on leases, backoff and registries.
  maxWorkers: 3,
  // Tests wait on conditions, so these only bound a hang.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        extends: false,
        test: {
          ...eachProject,
          name: "shared",
          include: TESTS,
          exclude: [...defaultExclude, ...mocking],
          isolate: false,
        },
      },
      { extends: false, test: { ...eachProject, name: "alone", include: mocking } },
    ],
    sequence: { sequencer: LongestFirst },
    globalSetup: ["test/sandbox-cache.ts", "test/node-snapshot.ts", "test/bundled-cli.ts"],
  },
});
