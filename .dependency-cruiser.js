// The import rules of docs/development.md.

/** A package imports only from the rows below its own. */
const layers = [
  ["requests"],
  ["evaluation", "github", "verification"],
  ["delivery"],
  ["local-server"],
  ["client"],
  ["agent"],
  ["models", "search"],
  ["sandbox", "mutation", "survey"],
  ["service", "skills"],
  ["workspace", "receipts"],
  ["store", "archive"],
  ["workflows"],
  ["proof"],
  ["contracts"],
];

const beneathTheFaces = ["requests", "verification", "delivery", "local-server", "client", "contracts"];

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const sourceOf = (packages) => `^packages/(${packages.join("|")})/src/`;

export default {
  forbidden: [
    ...layers.map((row, index) =>
      rule(
        "packages-import-downwards",
        { path: sourceOf(row) },
        { path: "^packages/", pathNot: ["^packages/$1/", sourceOf(layers.slice(index + 1).flat())] },
      ),
    ),
    rule("package-has-a-layer", { path: "^packages/[^/]+/src/", pathNot: sourceOf([...layers.flat(), "testkit"]) }, {}),
    rule("packages-import-no-service", { path: "^packages/[^/]+/src/" }, { path: "^services/" }),
    rule(
      "only-cli-composes-services",
      { path: "^services/([^/]+)/src/", pathNot: "^services/cli/" },
      { path: "^services/", pathNot: "^services/$1/" },
    ),
    rule(
      "mcp-is-a-thin-face",
      { path: "^services/mcp/src/" },
      { path: "^(node:)?child_process$|/node_modules/execa/" },
    ),
    rule(
      "mcp-is-a-thin-face",
      { path: "^services/mcp/src/" },
      { path: "^packages/", pathNot: sourceOf(beneathTheFaces) },
    ),
    rule("testkit-is-for-tests", { path: "^services/[^/]+/src/" }, { path: "^packages/testkit/" }),
    rule("workflows-are-pure", { path: sourceOf(["workflows", "proof"]) }, { dependencyTypes: ["core"] }),
    rule("client-runs-in-a-browser", { path: sourceOf(["client"]) }, { dependencyTypes: ["core"] }),
    rule(
      "client-runs-in-a-browser",
      { path: sourceOf(["client"]) },
      { path: "^packages/", pathNot: sourceOf(["client", "contracts"]) },
    ),
    rule(
      "no-paths-into-other-packages",
      { path: "^((?:packages|services)/[^/]+)/src/" },
      { dependencyTypes: ["local"], path: "^(packages|services)/", pathNot: "^$1/", dependencyTypesNot: ["aliased"] },
    ),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    rule("no-unresolved-imports", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages|services)/[^/]+/(test|dist)/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
