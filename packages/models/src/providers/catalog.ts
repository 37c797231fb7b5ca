import { InputError } from "@floorforge/contracts";
import type { ModelId } from "../types.ts";

/** In the order in which they supply the default models when several have a key. */
export const PROVIDER_NAMES = ["anthropic", "openai", "gemini", "local"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const PROVIDERS = {
  anthropic: { label: "Anthropic", keyVariable: "ANTHROPIC_API_KEY", urlVariable: "ANTHROPIC_BASE_URL" },
  openai: { label: "OpenAI", keyVariable: "OPENAI_API_KEY", urlVariable: "OPENAI_BASE_URL" },
  gemini: { label: "Gemini", keyVariable: "GEMINI_API_KEY", urlVariable: "GOOGLE_GEMINI_BASE_URL" },
  local: { label: "The local model server", keyVariable: "FORGE_LOCAL_API_KEY", urlVariable: "FORGE_LOCAL_BASE_URL" },
} as const;

export const VENDORS = {
  anthropic: {
    url: "https://api.anthropic.com",
    strong: "claude-opus-5-6",
    ordinary: "claude-sonnet-5-6",
    family: /^claude-/,
  },
  openai: {
    url: "https://api.openai.com/v1",
    strong: "gpt-6-astra",
    ordinary: "gpt-6.1-sol",
    family: /^(gpt-\d|o\d)/,
  },
  gemini: {
    url: "https://generativelanguage.googleapis.com",
    strong: "gemini-4-argon",
    ordinary: "gemini-3.8-flash",
    family: /^gemini-/,
  },
} as const;

export const MODEL_ID_FORM = `provider/model, where the provider is one of ${PROVIDER_NAMES.join(", ")}`;

export type ModelName = { id: ModelId; provider: ProviderName; name: string };

/** Undefined when the provider is neither named nor evident. A local model's name may hold slashes and capitals. */
export function readModelId(text: string): ModelName | undefined {
  const [, prefix, rest] = /^(?:([^/\s]+)\/)?(\S+)$/.exec(text) ?? [];
  if (!rest) return undefined;
  const named = prefix?.toLowerCase().replace(/^google$/, "gemini");
  const provider = PROVIDER_NAMES.find((candidate) =>
    named ? candidate === named : candidate !== "local" && VENDORS[candidate].family.test(rest.toLowerCase()),
  );
  const name = provider === "local" ? rest : rest.toLowerCase();
  return provider && { id: `${provider}/${name}`, provider, name };
}

export function modelName(id: ModelId): ModelName {
  const model = readModelId(id);
  if (!model) throw new InputError(`"${id}" is not a model: write ${MODEL_ID_FORM}`);
  return model;
}
