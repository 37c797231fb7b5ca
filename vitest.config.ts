import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/clean-environment.ts"],
    maxWorkers: 2,
    // Tests wait on conditions, so these only bound a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
