import { z } from "zod";
import { demand, type Schema, type Tool } from "./dialect.ts";

export const ToolName = z.string().regex(/^[\w-]{1,64}$/);
export const ObjectSchema = z.custom<Schema>(
  (value) => (value as Schema | null)?.type === "object",
  "must be an object's schema",
);

const KEYWORDS = new Set([
  ...["type", "description", "title", "enum", "const", "format", "anyOf"],
  ...["properties", "required", "additionalProperties", "items", "minItems"],
]);
const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

function nodesOf(schema: Schema): Schema[] {
  const children = [
    ...Object.values(schema.properties ?? {}),
    ...(schema.anyOf ?? []),
    ...(schema.items ? [schema.items] : []),
  ];
  return [schema, ...children.flatMap(nodesOf)];
}

const optionalIn = ({ properties = {}, required = [] }: Schema) =>
  Object.keys(properties).filter((name) => !required.includes(name));

/** Refuses what a vendor's strict mode does. References are refused too, which rules out recursion. */
export function checkStrict(tools: Tool[], vendor: "anthropic" | "openai"): void {
  const strict = tools.filter((tool) => tool.strict);
  const formats = vendor === "anthropic" ? [...FORMATS, "uri"] : FORMATS;
  for (const { name, schema } of strict) {
    for (const node of nodesOf(schema)) {
      const foreign = Object.keys(node).find((keyword) => !KEYWORDS.has(keyword));
      demand(!foreign, `${name}: a strict schema may not use ${foreign}`);
      demand(node.type || node.anyOf || node.enum, `${name}: a strict schema needs a type everywhere`);
      demand(!node.format || formats.includes(String(node.format)), `${name}: format ${node.format} is not supported`);
      demand(Number(node.minItems ?? 0) <= 1, `${name}: minItems may not be above 1`);
      demand(
        node.type !== "object" || node.additionalProperties === false,
        `${name}: additionalProperties must be false`,
      );
      demand(vendor !== "openai" || optionalIn(node).length === 0, `${name}: ${optionalIn(node)} must be required`);
    }
  }
  if (vendor !== "anthropic") return;
  const nodes = strict.flatMap(({ schema }) => nodesOf(schema));
  demand(strict.length <= 20, "more than 20 strict tools");
  demand(nodes.flatMap(optionalIn).length <= 24, "more than 24 optional parameters in strict tools");
  demand(
    nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length <= 16,
    "more than 16 union parameters in strict tools",
  );
}

const takesNull = ({ type, anyOf = [] }: Schema): boolean => [type].flat().includes("null") || anyOf.some(takesNull);

/** Adds null for each missing property that is required and may be null, as a model in strict mode would. */
export function withRequiredNulls(value: unknown, schema: Schema | undefined): unknown {
  if (!schema || typeof value !== "object" || value === null) return value;
  const shapes = schema.anyOf ?? [schema];
  if (Array.isArray(value))
    return value.map((item) => withRequiredNulls(item, shapes.find(({ items }) => items)?.items));
  const { properties = {}, required = [] } =
    shapes.find((shape) => Object.keys(value).every((name) => shape.properties?.[name])) ?? schema;
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const missing = required.filter((name) => !given.some(([key]) => key === name) && takesNull(properties[name] ?? {}));
  return Object.fromEntries([
    ...given.map(([name, inner]) => [name, withRequiredNulls(inner, properties[name])]),
    ...missing.map((name) => [name, null]),
  ]);
}
