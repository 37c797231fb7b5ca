import type { Meter } from "../meter.ts";
import type { Attribution, ModelReply, ModelRequest } from "../types.ts";

export type Answer = Omit<ModelReply, "usage">;

export type CallContext = {
  /** The model's id without its provider. */
  name: string;
  signal: AbortSignal;
  meter: Meter;
};

/** One vendor's API. Its methods throw the SDK's own errors, which faults.ts sorts. */
export interface Provider {
  call(request: ModelRequest, context: CallContext): Promise<Answer>;
  /** Shows that the key and the model's name are good, without paying for tokens. */
  probe(name: string, signal: AbortSignal): Promise<void>;
}

export const attributionHeaders = (attribution: Attribution): Record<string, string> =>
  Object.fromEntries(
    Object.entries(attribution).flatMap(([name, value]) =>
      value ? [[`x-forge-${name}`, value.toWellFormed().replace(/[^!-~]+/g, encodeURIComponent)]] : [],
    ),
  );
