import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { InputError, LastingFault, messageOf, parseInput } from "@floorforge/contracts";
import { z } from "zod";
import { MODEL_ID_FORM, type ModelName, modelName, PROVIDERS, readModelId } from "./providers/catalog.ts";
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
  images: z.boolean().optional(),
});
/** Prices are USD per million tokens. */
type Entry = z.infer<typeof Entry>;
const PriceFile = z.strictObject({ version: z.literal(1).optional(), models: z.record(z.string(), Entry) });

type OwnEntry = Entry & {
  /** Above this much input, the whole request costs twice for input and 1.5 times for output. */ dearerAbove?: number;
};

const CLAUDE = { contextTokens: 1_000_000, maxOutputTokens: 128_000 };
const GPT = { contextTokens: 1_050_000, maxOutputTokens: 128_000, dearerAbove: 272_000 };

/** Models that genai-prices lacks, at their list prices as checked on 2026-12-31. */
export const OWN_PRICES: Record<ModelId, OwnEntry> = {
  "anthropic/claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2, ...CLAUDE },
  "anthropic/claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.2, ...CLAUDE },
  "anthropic/claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.2, ...CLAUDE },
  "openai/gpt-6.3-astra": { input: 8, output: 40, cacheRead: 0.4, ...GPT },
  "openai/gpt-6.2-astra": { input: 8, output: 40, cacheRead: 0.4, ...GPT },
  "openai/gpt-6.2-sol": { input: 2, output: 10, cacheRead: 0.1, ...GPT },
};

const REGIONAL_PREMIUM = 1.1;
/** An Azure deployment does not say whether it is in a data zone, so it is priced as if it were. */
const DATA_ZONE_PREMIUM = 1.2;
const TEXT_ONLY = /^(gpt-3|gpt-4(-0\d+|-32k)?$|o[13]-mini)/;

/** The most that one image is billed as, at the detail that is asked for. The first that matches counts. */
const IMAGE_TOKENS: [RegExp, number][] = [
  // 2,833, and 5,667 for each of at most eight tiles.
  [/gpt-4o-mini/, 48_169],
  // Claude scales down to this. Gemini takes 1,120, or about half of this before version 3.
  [/^(claude|gemini)-/, 4784],
];
// OpenAI's other models take at most 6,144 patches, at up to 2.46 tokens each.
const OTHERS_IMAGE_TOKENS = 16_384;

/** The same model at its maker, whose list price the clouds and routers follow. */
function atMaker(model: ModelName): ModelName {
  if (model.provider === "local" || PROVIDERS[model.provider].family) return model;
  const [name] = /(claude|gpt|gemini)-[\w.-]+|^o\d.*/.exec(model.name) ?? [];
  const plain = name?.startsWith("claude-") ? name.replaceAll(".", "-").replace(/-v\d+$/, "") : name;
  return (plain && readModelId(plain)) || model;
}

const require = createRequire(import.meta.url);

function libraryPrice({ provider, name }: ModelName, usage: Usage) {
  if (!PROVIDERS[provider].family && provider !== "openrouter") return null;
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

function costOf(entry: OwnEntry, usage: Usage): number {
  const { input, output, cacheRead = input, cacheWrite = input * 1.25, dearerAbove = Infinity } = entry;
  const reading = usage.input * input + usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite;
  const isLong = usage.input + usage.cacheRead + usage.cacheWrite > dearerAbove;
  return (reading * (isLong ? 2 : 1) + usage.output * output * (isLong ? 1.5 : 1)) / 1e6;
}

export const NO_USAGE: Usage = Object.freeze({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });

export function openPrices(home: string, { local, endpoint }: Settings) {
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

  const isRegional = ({ provider, name }: ModelName) =>
    provider === "bedrock"
      ? !/(^|\/)global\./.test(name)
      : provider === "vertex" && endpoint(provider)?.region !== "global";

  function listPrice(model: ModelName, usage: Usage): number | undefined {
    const listed = atMaker(model);
    const entry = model.provider === "local" ? local.price : OWN_PRICES[listed.id];
    const cost = entry
      ? costOf(entry, usage)
      : (libraryPrice(listed, usage) ?? libraryPrice(model, usage))?.total_price;
    if (cost && model.provider === "azure") return cost * DATA_ZONE_PREMIUM;
    return cost && isRegional(model) ? cost * REGIONAL_PREMIUM : cost;
  }

  return {
    costUsd(id: ModelId, usage: Usage): number {
      const model = modelName(id);
      const stated = override(model.id);
      const cost = stated ? costOf(stated, usage) : listPrice(model, usage);
      if (cost !== undefined) return cost;
      const remedy =
        model.provider === "local"
          ? "set FORGE_LOCAL_PRICE to 0 if it is free, or to input/output in USD per million tokens"
          : `check its name, or put {"models": {"${model.id}": {"input": …, "output": …}}} in ${path}, in USD per million tokens`;
      throw new LastingFault(`The price of ${model.id} is unknown, so no budget can be kept: ${remedy}`);
    },

    /** A model that is not known to see is taken not to, since some servers drop an image without a word. */
    seesImages(id: ModelId): boolean {
      const model = modelName(id);
      const { provider, name } = atMaker(model);
      return override(model.id)?.images ?? (PROVIDERS[provider].family?.test(name) === true && !TEXT_ONLY.test(name));
    },

    imageTokens(id: ModelId): number {
      const { name } = atMaker(modelName(id));
      return IMAGE_TOKENS.find(([names]) => names.test(name))?.[1] ?? OTHERS_IMAGE_TOKENS;
    },

    limits(id: ModelId): ModelLimits {
      const model = modelName(id);
      const stated = override(model.id);
      const known: Partial<ModelLimits> | undefined =
        model.provider === "local" ? local : OWN_PRICES[atMaker(model).id];
      const contextTokens =
        stated?.contextTokens ??
        known?.contextTokens ??
        libraryPrice(atMaker(model), NO_USAGE)?.model.context_window ??
        128_000;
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
