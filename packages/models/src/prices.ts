import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { InputError, LastingFault, messageOf, parseInput } from "@floorforge/contracts";
import { z } from "zod";
import { MODEL_ID_FORM, type ModelName, modelName, readModelId } from "./providers/catalog.ts";
import type { Settings } from "./settings.ts";
import type { ModelId, ModelLimits, Usage } from "./types.ts";

const usd = z.number().min(0);
const Entry = z.strictObject({
  input: usd,
  output: usd,
  cacheRead: usd.optional(),
  cacheWrite: usd.optional(),
  contextTokens: z.int().positive().optional(),
  maxOutputTokens: z.int().positive().optional(),
});
/** Prices are USD per million tokens. */
type Entry = z.infer<typeof Entry>;
const PriceFile = z.strictObject({ version: z.literal(1).optional(), models: z.record(z.string(), Entry) });

const LARGE = { contextTokens: 1_000_000, maxOutputTokens: 128_000 };

/**
 * Models that genai-prices lacks. Their cache-read prices are unverified, so they stand at a tenth of the input price:
 * the most that any earlier Claude model charges.
 */
export const OWN_PRICES: Record<ModelId, Entry> = {
  "anthropic/claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.8, ...LARGE },
  "anthropic/claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.4, ...LARGE },
  "anthropic/claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.2, ...LARGE },
};

const require = createRequire(import.meta.url);

function libraryPrice({ provider, name }: ModelName, usage: Usage) {
  if (provider === "local") return null;
  // Loaded on first use: its data takes some 50 ms to parse.
  const { calcPrice }: typeof import("@pydantic/genai-prices") = require("@pydantic/genai-prices");
  const counts = {
    input_tokens: usage.input + usage.cacheRead + usage.cacheWrite,
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite,
    output_tokens: usage.output,
  };
  const price = calcPrice(counts, name, { providerId: provider === "gemini" ? "google" : provider });
  return price?.model_price.input_mtok && price.model_price.output_mtok ? price : null;
}

function readOverrides(path: string): Map<ModelId, Entry> {
  if (!existsSync(path)) return new Map();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new InputError(`${path} cannot be read as JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
  return new Map(
    Object.entries(parseInput(PriceFile, json, path).models).map(([id, entry]) => {
      const model = readModelId(id);
      if (!model) throw new InputError(`${path}: "${id}" must be ${MODEL_ID_FORM}`);
      return [model.id, entry];
    }),
  );
}

const costOf = ({ input, output, cacheRead = input, cacheWrite = input * 1.25 }: Entry, usage: Usage): number =>
  (usage.input * input + usage.output * output + usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite) / 1e6;

export const NO_USAGE: Usage = Object.freeze({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });

export function openPrices(home: string, local: Settings["local"]) {
  const path = join(home, "prices.json");
  readOverrides(path);

  /** Reads the file afresh, so that a goal that waits for a price can be resumed without a restart. */
  const override = (id: ModelId): Entry | undefined => {
    try {
      return readOverrides(path).get(id);
    } catch (error) {
      throw new LastingFault(messageOf(error));
    }
  };

  return {
    costUsd(id: ModelId, usage: Usage): number {
      const model = modelName(id);
      const entry = override(model.id) ?? (model.provider === "local" ? local.price : OWN_PRICES[model.id]);
      const cost = entry ? costOf(entry, usage) : libraryPrice(model, usage)?.total_price;
      if (cost !== undefined) return cost;
      const remedy =
        model.provider === "local"
          ? "set FORGE_LOCAL_PRICE to 0 if it is free, or to input/output in USD per million tokens"
          : `check its name, or put {"models": {"${model.id}": {"input": …, "output": …}}} in ${path}, in USD per million tokens`;
      throw new LastingFault(`The price of ${model.id} is unknown, so no budget can be kept: ${remedy}`);
    },

    limits(id: ModelId): ModelLimits {
      const model = modelName(id);
      const stated = override(model.id);
      const known: Partial<ModelLimits> | undefined = model.provider === "local" ? local : OWN_PRICES[model.id];
      const contextTokens =
        stated?.contextTokens ?? known?.contextTokens ?? libraryPrice(model, NO_USAGE)?.model.context_window ?? 128_000;
      // The library has no output limits. Current models allow at least this much.
      const safeOutput = Math.min(contextTokens > 128_000 ? 32_000 : 16_000, Math.floor(contextTokens / 4));
      return {
        contextTokens,
        maxOutputTokens:
          stated?.maxOutputTokens ?? (stated?.contextTokens ? undefined : known?.maxOutputTokens) ?? safeOutput,
      };
    },
  };
}
