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

/** A worker grows with each file that it runs, which slows every program that it starts. These start many. */
const STARTS_PROGRAMS = /^packages\/(delivery|receipts|workspace)\//;
const mocks = (path: string) => /\bvi\./.test(readFileSync(join(import.meta.dirname, path), "utf8"));

/** These get a worker each. The rest share theirs, and so load their imports once. */
const alone = globSync(TESTS, { cwd: import.meta.dirname }).filter((path) => STARTS_PROGRAMS.test(path) || mocks(path));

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
          exclude: [...defaultExclude, ...alone],
          isolate: false,
        },
      },
      { extends: false, test: { ...eachProject, name: "alone", include: alone } },
    ],
    sequence: { sequencer: LongestFirst },
    globalSetup: ["test/sandbox-cache.ts", "test/node-snapshot.ts", "test/bundled-cli.ts"],
  },
});
