import { InputError } from "@floorforge/contracts";
import { expect, test } from "vitest";
import { checkPath } from "../src/index.ts";

test.each([
  ["./a", "a"],
  ["/work/a", "a"],
  ["work//a/../b/", "work/b"],
  [".github/.gitignore", ".github/.gitignore"],
  ["..a/my file.git", "..a/my file.git"],
])("%s is %s", (given, path) => expect(checkPath(given)).toBe(path));

test.each([
  ...["", ".", "/work", "..", "a/../../b", "/etc/x", "/workshop/a", "/work/../x", "~/x", "C:\\x", "..\\x"],
  ...[".git", "a/.Git/x", ".git. /x", "GIT~1/x", ".g\u200cit/x", ".git::$INDEX_ALLOCATION/x", "a\\.git\\x"],
  ...["a\0b", "a\nb", "\ud800", "é".repeat(128), "a/".repeat(3000)],
])("unusable path %# is refused", (path) => expect(() => checkPath(path)).toThrow(InputError));
