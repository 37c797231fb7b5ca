import { LastingFault, messageOf } from "@floorforge/contracts";
import { faultOf, isTooLong, quote } from "./faults.ts";
import type { Meter } from "./meter.ts";
import { type ModelName, modelName, type ProviderName } from "./providers/catalog.ts";
import { type Answer, type Provider, withoutReply } from "./providers/provider.ts";
import { type Endpoint, neededVariable, type Settings } from "./settings.ts";
import type { ModelRequest } from "./types.ts";

// An SDK is loaded only when its provider is first needed.
const ADAPTERS: Record<ProviderName, () => Promise<{ connect(endpoint: Endpoint): Provider }>> = {
  anthropic: () => import("./providers/anthropic.ts"),
  openai: () => import("./providers/openai.ts"),
  gemini: () => import("./providers/gemini.ts"),
  local: () => import("./providers/local.ts"),
};

/** Calls each provider's own API, and turns whatever goes wrong into a fault. */
export function openDirect(settings: Settings) {
  const connected: Partial<Record<ProviderName, Promise<Provider>>> = {};

  async function reach({ id, provider }: ModelName): Promise<[Provider, Endpoint]> {
    const endpoint = settings.endpoint(provider);
    if (!endpoint) throw new LastingFault(`Set ${neededVariable(provider)} to use ${id}`);
    connected[provider] ??= ADAPTERS[provider]().then(({ connect }) => connect(endpoint));
    return [await connected[provider], endpoint];
  }

  return {
    async load(model: ModelName): Promise<void> {
      if (settings.endpoint(model.provider)) await reach(model);
    },

    async call(request: ModelRequest, signal: AbortSignal, meter: Meter): Promise<Answer> {
      const model = modelName(request.model);
      const [provider, endpoint] = await reach(model);
      signal.throwIfAborted();
      try {
        return await provider.call(request, { name: model.name, signal, meter });
      } catch (error) {
        signal.throwIfAborted();
        if (!isTooLong(error)) throw faultOf(error, model, endpoint);
        return withoutReply("window", quote(messageOf(error), endpoint.key));
      }
    },

    async probe(model: ModelName, signal: AbortSignal): Promise<void> {
      const [provider, endpoint] = await reach(model);
      await provider.probe(model.name, signal).catch((error: unknown) => {
        throw faultOf(error, model, endpoint);
      });
    },
  };
}
