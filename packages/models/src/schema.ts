/** The part of JSON Schema that is read here. */
export type Schema = {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  $ref?: string;
  $defs?: Record<string, Schema>;
  [keyword: string]: unknown;
};

const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const DIALECTS = {
  common: { formats: [] as string[], optionalAsNull: false },
  anthropic: { formats: [...FORMATS, "uri"], optionalAsNull: false },
  // OpenAI wants every property required, so an optional one becomes one that may be null.
  openai: { formats: FORMATS, optionalAsNull: true },
};
const BOUNDS = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "pattern", "format", "minItems", "maxItems", "uniqueItems", "default"],
];

class NotStrict extends Error {}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const definition = (ref: string, root: Schema): Schema | undefined =>
  ref === "#" ? root : root.$defs?.[ref.replace("#/$defs/", "")];

/** The alternatives of a union, however it is written. */
function branchesOf(schema: Schema): Schema[] | undefined {
  const { type, description: _, default: __, ...rest } = schema;
  if (!Array.isArray(type)) return schema.anyOf ?? schema.oneOf;
  return type.map((one) => {
    if (one === "null") return { type: one };
    return { ...rest, type: one, ...(rest.enum && { enum: rest.enum.filter((value) => value !== null) }) };
  });
}

const isNullable = (schema: Schema): boolean =>
  schema.type === "null" || (branchesOf(schema)?.some(isNullable) ?? false);

function boundsInWords(schema: Schema, kept: Schema): string | undefined {
  const bounds = BOUNDS.filter((keyword) => {
    if (!(keyword in schema) || keyword in kept) return false;
    if (Array.isArray(schema.type) && keyword !== "default") return false;
    // zod spells out each format as a long pattern, and gives every integer the safe range.
    if (keyword === "pattern" && schema.format && schema.format !== "regex") return false;
    return Math.abs(Number(schema[keyword])) !== Number.MAX_SAFE_INTEGER;
  }).map((keyword) => `${keyword}: ${JSON.stringify(schema[keyword])}`);
  return bounds.length > 0 ? `(${bounds.join(", ")})` : undefined;
}

/**
 * Narrows a schema to what strict tool modes take, with its bounds moved into descriptions. Undefined when that would
 * change its meaning: recursion, tuples, open objects or values of any type.
 */
export function strictSchema(root: Schema, dialect: keyof typeof DIALECTS): Schema | undefined {
  const { formats, optionalAsNull } = DIALECTS[dialect];

  const property = (schema: Schema, optional: boolean, refs: string[]): Schema => {
    const strict = narrow(schema, refs);
    if (!optional || !optionalAsNull || isNullable(strict)) return strict;
    const { description, ...rest } = strict;
    return { anyOf: [...(rest.anyOf ?? [rest]), { type: "null" }], ...(description && { description }) };
  };

  const structure = (schema: Schema, refs: string[]): Schema => {
    const branches = branchesOf(schema);
    if (branches) return { anyOf: branches.map((branch) => narrow(branch, refs)) };
    const { type, properties = {}, required = [], items, additionalProperties } = schema;
    if (schema.allOf || schema.not || schema.prefixItems || additionalProperties) throw new NotStrict();
    const choices = "const" in schema ? [schema.const] : schema.enum;
    if (!type || (type === "array" && !items)) throw new NotStrict();
    if (choices) return { type, enum: choices };
    if (items) return { type, items: narrow(items, refs), ...(schema.minItems === 1 && { minItems: 1 }) };
    if (type !== "object") return { type, ...(formats.includes(String(schema.format)) && { format: schema.format }) };
    const narrowed = Object.entries(properties).map(([name, inner]) => [
      name,
      property(inner, !required.includes(name), refs),
    ]);
    return {
      type,
      properties: Object.fromEntries(narrowed),
      required: optionalAsNull ? Object.keys(properties) : required,
      additionalProperties: false,
    };
  };

  const narrow = (schema: Schema, refs: string[]): Schema => {
    const { $ref, ...siblings } = schema;
    if ($ref) {
      const target = definition($ref, root);
      if (!target || refs.includes($ref)) throw new NotStrict();
      return narrow({ ...target, ...siblings }, [...refs, $ref]);
    }
    const kept = structure(schema, refs);
    const description = [schema.description, boundsInWords(schema, kept)].filter(Boolean).join(" ");
    return description ? { ...kept, description } : kept;
  };

  try {
    return root.type === "object" ? narrow(root, []) : undefined;
  } catch (error) {
    if (error instanceof NotStrict) return undefined;
    throw error;
  }
}

/** A schema for a tool that is not strict. */
export const plainSchema = ({ $schema: _, ...schema }: Schema) => ({ ...schema, type: "object" as const });

/** How many optional and union parameters a narrowed schema has, at any depth. */
export function weigh(schema: Schema): { optional: number; unions: number } {
  const properties = Object.values(schema.properties ?? {});
  const inner = [...properties, ...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])].map(weigh);
  return {
    optional: inner.reduce((sum, { optional }) => sum + optional, properties.length - (schema.required?.length ?? 0)),
    unions: inner.reduce((sum, { unions }) => sum + unions, schema.anyOf ? 1 : 0),
  };
}

/** Leaves out each null that stands for an absent optional property. */
export function withoutAbsent(value: unknown, schema: Schema, root = schema): unknown {
  const alternatives = (one: Schema): Schema[] => {
    const resolved = (one.$ref && definition(one.$ref, root)) || one;
    return branchesOf(resolved)?.flatMap(alternatives) ?? [resolved];
  };
  if (Array.isArray(value)) {
    const items = alternatives(schema).find((one) => one.items)?.items;
    return items ? value.map((item) => withoutAbsent(item, items, root)) : value;
  }
  if (!isObject(value)) return value;
  const objects = alternatives(schema).filter((one) => one.properties);
  const shape = objects.find((one) => Object.keys(value).every((name) => one.properties?.[name])) ?? objects[0];
  const entries = Object.entries(value).flatMap(([name, inner]) => {
    const expected = shape?.properties?.[name];
    if (!expected) return [[name, inner]];
    const absent = inner === null && !shape.required?.includes(name) && !alternatives(expected).some(isNullable);
    return absent ? [] : [[name, withoutAbsent(inner, expected, root)]];
  });
  return Object.fromEntries(entries);
}
