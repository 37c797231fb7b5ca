import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/clean-environment.ts"],
    // One more than CI has cores, since many tests wait on leases and backoff.
    maxWorkers: 3,
    // Tests wait on conditions, so these only bound a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
