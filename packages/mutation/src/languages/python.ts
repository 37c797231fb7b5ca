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

const call = (regex: string) => callTo("call", regex);
const asserted: Rule = childOf(1, { kind: "assert_statement" });
const equality: Rule = { kind: "comparison_operator", has: { regex: "^==$" } };

export const python: Language = {
  parsers: { py: "python" },
  faults: [
    operators(
      { ...ARITHMETIC, ...COMPARISONS, "//": "*", and: "or", or: "and", in: "not in", is: "is not" },
      ...["binary_operator", "comparison_operator", "boolean_operator", "augmented_assignment"],
    ),
    { rule: anyOf("true", "false"), to: { True: "False", False: "True" } },
    { rule: anyOf("integer", "float"), to: "($& + 1)" },
    { rule: { kind: "string_content" }, to: "x$&" },
    {
      rule: { pattern: "$TEST", inside: { ...anyOf("if_statement", "elif_clause"), field: "condition" } },
      to: "not ($&)",
    },
    { rule: childOf(1, { kind: "return_statement" }), to: "None" },
  ],
  spared: {
    any: [
      anyOf("import_statement", "import_from_statement", "type", "comment"),
      { kind: "string", inside: { kind: "expression_statement" } },
      { kind: "argument_list", inside: { kind: "call", inside: { kind: "raise_statement" } } },
      { kind: "assignment", regex: "^__\\w+__\\b" },
      { kind: "keyword_argument", regex: "^(help|description)\\s*=" },
      call("(^|\\.)(_?log|_?logger|logging|warnings)\\.\\w+$"),
    ],
  },
  spoils: [
    { rule: childOf(2, { ...equality, ...asserted }), to: '"spoiled"' },
    { rule: { pattern: "$TEST", ...asserted, not: equality }, to: "not ($&)" },
    { rule: argument(2, call("\\.assert(Equal|Is|ListEqual|DictEqual|TupleEqual)$")), to: '"spoiled"' },
    { rule: argument(1, call("\\.assert(True|False)$")), to: "not ($&)" },
  ],
  compileError: /^E?\s*(SyntaxError|IndentationError):/m,
};
