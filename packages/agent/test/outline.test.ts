import { expect, test } from "vitest";
import { outline } from "../src/briefs/outline.ts";

const many = (folder, count) => Array.from({ length: count }, (_, i) => `${folder}/${i}.js`);

test("paths that fit are all listed", () => {
  const paths = ["README.md", "src/a/b.js", "src/c.js"];
  expect(outline(paths, 3)).toEqual(paths);
  expect(outline([], 3)).toEqual([]);
});

test("a large folder shows its count and hides nothing else", () => {
  const paths = [...many("examples", 900), "package.json", "src/a.js", ...many("src/rules", 40)];
  expect(outline(paths, 10)).toEqual(["examples/ (files: 900)", "package.json", "src/a.js", "src/rules/ (files: 40)"]);
});

test("a folder that is too large by itself is still opened, with its subfolders", () => {
  const lines = outline([...many("a/b", 5), "a/b/z/deep.js"], 3);
  expect(lines).toEqual(["a/b/0.js", "a/b/1.js", "a/b/z/ (files: 1)", "[and 3 more beside these]"]);
});
