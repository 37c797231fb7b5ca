import { isNewTestFile } from "@floorforge/contracts";
import { expect, test } from "vitest";

test.each([
  "test/core.sh",
  "check.sh",
  "scripts/smoke.sh",
  "src/core.spec.ts",
  "src/__mocks__/clock.ts",
  "src/test/java/CoreTest.java",
  "spec/lib/core_spec.rb",
  "internal/core/testdata/input.csv",
  "cmd/tool/main_test.go",
])("%s is locked as a test", (path) => expect(isNewTestFile(path)).toBe(true));

test.each(["src/core.js", "src/health-check.js", "lib/verify.py", "src/mockServer.ts", "internal/snapshot/save.go"])(
  "%s is throwaway code, which a builder must be free to write",
  (path) => expect(isNewTestFile(path)).toBe(false),
);
