import { expect, test } from "vitest";
import { pathsCitedAsExisting } from "../src/tasks/cited-paths.ts";

test.each([
  ["Routes are in `src/routes.ts`.", ["src/routes.ts"]],
  ["See src/a.test.js, and [the guide](../docs/guía.md).", ["src/a.test.js", "docs/guía.md"]],
  ["Modify `src/pay.py` to add refunds.", ["src/pay.py"]],
  ["Add a branch at `src/pay.py:40`.", ["src/pay.py:40"]],
  ["Add a route to the existing `src/app.js`.", ["src/app.js"]],
  ["We add a cache. It is read by **src/app.js**.", ["src/app.js"]],
  ["## New files\n- `a/one.go`\n## Changed files\n- `a/two.go`", ["a/two.go"]],
  ["CI is .github/workflows/ci.yml.", [".github/workflows/ci.yml"]],
  ["Create `src/cache.ts`.\n\nThen import `src/cache.ts`.", []],
  ["- `src/cache.ts` (new): the cache", []],
  ["```js\nimport 'lib/x.js'; // lib/x.js:3\n```", []],
  ["Node.js/Express.js serves /v1/openapi.json at https://example.com/a/b.html:80 and/or ~/.cfg/a.json", []],
  ["FORGE_HOME/settings.env, `src/**/*.ts`, `out/<slug>.md`, `@scope/pkg/a.js`, read/write.call()", []],
])("%j cites %j as existing", (document, expected) => {
  expect(pathsCitedAsExisting(document)).toEqual(expected);
});
