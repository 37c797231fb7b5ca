import manifest from "./package.json" with { type: "json" };

const TESTS = "test/**/*.test.ts";

export default {
  ignoreBinaries: [
    "actionlint",
    "flock",
    "openssl",
    "redis-check-aof",
    "apt-get",
    "redis-server",
    "redis-cli",
    "bwrap",
    "script",
    "initdb",
    "pg_dump",
    "psql",
    "prometheus",
    "promtool",
    "schemathesis",
  ],
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    ".": {
      entry: ["infra/package/*.ts", "infra/check/affected-tests.ts"],
      project: ["*.{js,ts}", "infra/**/*.ts"],
      // They are the npm package's, and a test holds them equal to those of its parts.
      ignoreDependencies: Object.keys(manifest.dependencies),
    },
    test: { entry: ["**/*.test.ts", "formats/capture.ts"] },
    "packages/*": { entry: [TESTS] },
    "services/*": { entry: [TESTS] },
    "services/dashboard": { entry: ["src/page/main.tsx", "bench/*.ts", TESTS] },
  },
};
