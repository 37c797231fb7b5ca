import type { Environment } from "@floorforge/contracts";
import { openDirect } from "./direct.ts";
import { Meter } from "./meter.ts";
import type { openRoute } from "./openclaw/route.ts";
import { openPrices } from "./prices.ts";
import { modelName } from "./providers/catalog.ts";
import type { Answer } from "./providers/provider.ts";
import { withoutAbsent } from "./schema.ts";
import { readModelSettings } from "./settings.ts";
import type { ModelRequest, Models, RoutingEvent, ToolCall, ToolSpec } from "./types.ts";

function tidy(call: ToolCall, tools: ToolSpec[]): ToolCall {
  const tool = tools.find(({ name }) => name === call.name);
  return tool ? { ...call, input: withoutAbsent(call.input, tool.schema) } : call;
}

/** Throws InputError for a wrong setting or price file. A missing key is no error until a call needs it. */
export function openModels(
  env: Environment,
  { home, onEvent }: { home: string; onEvent?: (event: RoutingEvent) => void },
): Models {
  const settings = readModelSettings(env);
  const prices = openPrices(home, settings);
  const direct = openDirect(settings);
  let route: Promise<ReturnType<typeof openRoute>> | undefined;

  async function send(request: ModelRequest, signal: AbortSignal, meter: Meter): Promise<Answer> {
    const { gateway } = settings;
    if (gateway) {
      route ??= import("./openclaw/route.ts").then((module) => module.openRoute(gateway, home, onEvent));
      const canGoDirect = !gateway.only && settings.endpoint(modelName(request.model).provider) !== undefined;
      const answer = await (await route).call(request, signal, meter, canGoDirect);
      if (answer) return answer;
    }
    return direct.call(request, signal, meter);
  }

  return {
    modelFor: settings.modelFor,
    modelAt: settings.modelAt,
    fallbackFor: settings.fallbackFor,
    ...prices,
    seesImages: (model) => !settings.gateway && prices.seesImages(model),
    fixedOutputTokens: settings.gateway?.maxTokens,
    mayAskAgain: (model) => modelName(model).provider === "claude-code",
    release: direct.release,
    prepare: (model) => direct.load(modelName(model)),

    async call(asked, { signal, onUsage }) {
      const model = modelName(asked.model).id;
      const request = { ...asked, model, maxTokens: Math.min(asked.maxTokens, prices.limits(model).maxOutputTokens) };
      const meter = new Meter(request, onUsage);
      try {
        const { message, ...ending } = await send(request, signal, meter);
        const calls = message.calls.map((call) => tidy(call, request.tools));
        return { ...ending, message: { ...message, calls }, usage: meter.usage };
      } catch (error) {
        if (!signal.aborted) meter.broke();
        throw error;
      }
    },

    async close() {
      (await route)?.close();
    },
  };
}
