import {
  ARITHMETIC,
  anyOf,
  argument,
  COMPARISONS,
  callTo,
  childOf,
  type Language,
  operators,
  type Rule,
} from "./language.ts";

const call = (regex: string) => callTo("call_expression", regex);
const isNot: Rule = { regex: "\\.not\\b" };

const EQUALITY = call("(^|\\.)(equal|strictEqual|deepEqual|deepStrictEqual|partialDeepStrictEqual)$|^t\\.(is|same)$");
const MATCHER = call("\\.(toBe|toEqual|toStrictEqual|toContain|toMatch|toThrow|toThrowError|eql|equals?)$");
const EXPECTATION: Rule = { has: { field: "function", regex: "^(await\\s+)?expect\\b|\\.should\\b" } };

/** JavaScript and TypeScript. */
export const javascript: Language = {
  parsers: {
    ...{ js: "JavaScript", mjs: "JavaScript", cjs: "JavaScript", jsx: "JavaScript" },
    ...{ ts: "TypeScript", mts: "TypeScript", cts: "TypeScript", tsx: "Tsx" },
  },
  faults: [
    operators(
      { ...ARITHMETIC, ...COMPARISONS, "===": "!==", "!==": "===", "&&": "||", "||": "&&" },
      "binary_expression",
      "augmented_assignment_expression",
    ),
    { rule: anyOf("true", "false"), to: { true: "false", false: "true" } },
    { rule: { kind: "number", regex: "^[\\d.]+$", not: { inside: { kind: "pair", field: "key" } } }, to: "($& + 1)" },
    { rule: { kind: "string_fragment" }, to: "x$&" },
    { rule: { kind: "parenthesized_expression", inside: { kind: "if_statement", field: "condition" } }, to: "(!$&)" },
    { rule: childOf(1, { kind: "return_statement" }), to: "undefined" },
    {
      rule: { pattern: "$VALUE", not: { kind: "statement_block" }, inside: { kind: "arrow_function", field: "body" } },
      to: "undefined",
    },
  ],
  spared: {
    any: [
      anyOf("import_statement", "comment"),
      { kind: "string", inside: { kind: "export_statement", field: "source" } },
      { kind: "string", inside: { kind: "expression_statement" } },
      { kind: "arguments", inside: { kind: "new_expression", has: { field: "constructor", regex: "Error$" } } },
      call("^(require|import)$|^console\\.(debug|info|warn|error|trace)$|(^|\\.)(log|logger|debug)\\.\\w+$"),
      { regex: "^(export\\s+)?(declare|type|interface)\\s", inside: { kind: "program" } },
    ],
  },
  spoils: [
    { rule: argument(2, { ...EQUALITY, not: EXPECTATION }), to: '"spoiled"' },
    {
      rule: argument(1, { all: [MATCHER, EXPECTATION], not: { has: { field: "function", ...isNot } } }),
      to: '"spoiled"',
    },
    { rule: argument(2, call("(^|assert\\.)match$")), to: "/^spoiled$/" },
    { rule: argument(1, call("^(assert|ok)$|assert\\.ok$|^t\\.(ok|true|truthy)$")), to: "!($&)" },
  ],
  compileError: /\berror TS\d+:/,
};
