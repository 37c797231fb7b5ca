import type { NapiConfig } from "@ast-grep/napi";

/** An ast-grep rule. */
export type Rule = NapiConfig["rule"];

/** Replaces each node that `rule` finds. In a text, `$&` stands for the node; a table goes by the node's own text. */
export type Rewrite = { rule: Rule; to: string | Record<string, string> };

/** All that the trials know of a language. */
export type Language = {
  /** The parser's name, by file extension. */
  parsers: Record<string, string>;
  /** Small faults that a good test should notice. */
  faults: Rewrite[];
  /** Where no fault is made, as no test need notice it: imports, types, logs and the wording of errors. */
  spared: Rule;
  /** Each makes an assertion expect something else. */
  spoils: Rewrite[];
  /** What a test command prints when the code does not compile. */
  compileError: RegExp;
};

export const anyOf = (...kinds: string[]): Rule => ({ any: kinds.map((kind) => ({ kind })) });

/** A call whose callee's text matches. */
export const callTo = (kind: string, regex: string): Rule => ({ kind, has: { field: "function", regex } });

/** Counted from 1. The parent is tested first, as counting each node's siblings is quadratic in a long list. */
export const childOf = (nthChild: number, parent: Rule): Rule => ({
  all: [{ inside: parent }, { pattern: "$_", nthChild }],
});

/** A call's argument, counted from 1. */
export const argument = (position: number, call: Rule): Rule =>
  childOf(position, { all: [{ inside: call }, { regex: "^\\(" }] });

export const operators = (to: Record<string, string>, ...parents: string[]): Rewrite => ({
  rule: { regex: `^(${Object.keys(to).map(escaped).join("|")})$`, inside: anyOf(...parents) },
  to,
});

const escaped = (operator: string) => operator.replace(/[+*|]/g, "\\$&");

export const ARITHMETIC = { "+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "+=": "-=", "-=": "+=" };
export const COMPARISONS = { "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==" };
