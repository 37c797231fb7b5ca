import type { Environment } from "@floorforge/contracts";
import { openDirect } from "./direct.ts";
import { Meter } from "./meter.ts";
import { openPrices } from "./prices.ts";
import { modelName } from "./providers/catalog.ts";
import { withoutAbsent } from "./schema.ts";
import { readModelSettings } from "./settings.ts";
import type { Models, RoutingEvent, ToolCall, ToolSpec } from "./types.ts";

function tidy(call: ToolCall, tools: ToolSpec[]): ToolCall {
  const tool = tools.find(({ name }) => name === call.name);
  return tool ? { ...call, input: withoutAbsent(call.input, tool.schema) } : call;
}

/** Throws InputError for a wrong setting or price file. A missing key is no error until a call needs it. */
export function openModels(
  env: Environment,
  options: { home: string; onEvent?: (event: RoutingEvent) => void },
): Models {
  const settings = readModelSettings(env);
  const prices = openPrices(options.home, settings.local);
  const direct = openDirect(settings);

  return {
    modelFor: settings.modelFor,
    fallbackFor: settings.fallbackFor,
    ...prices,

    async call(asked, { signal, onUsage }) {
      const model = modelName(asked.model).id;
      const request = { ...asked, model, maxTokens: Math.min(asked.maxTokens, prices.limits(model).maxOutputTokens) };
      const meter = new Meter(request, onUsage);
      try {
        const { message, ...ending } = await direct.call(request, signal, meter);
        const calls = message.calls.map((call) => tidy(call, request.tools));
        return { ...ending, message: { ...message, calls }, usage: meter.usage };
      } finally {
        meter.settle();
      }
    },

    async close() {},
  };
}
