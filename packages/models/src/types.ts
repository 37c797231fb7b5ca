import type { AgentName, ImageType } from "@floorforge/contracts";

/** `provider/model`, such as `anthropic/claude-opus-5-6`. */
export type ModelId = string;

export type ToolSpec = {
  name: string;
  description: string;
  /** Plain JSON Schema. Each provider narrows it to what its strict mode takes. */
  schema: Record<string, unknown>;
};

export type ToolCall = { id: string; name: string; input: unknown };

export type UserPart =
  /** `shared` marks the end of a prefix that other stages send too, which is worth a cache breakpoint. */
  | { type: "text"; text: string; shared?: boolean }
  /** `id` finds it among a request's `images`, so that a stored history stays small. */
  | { type: "image"; mediaType: ImageType; id: string }
  | { type: "result"; callId: string; name: string; text: string; isError: boolean };

export type UserMessage = { role: "user"; parts: UserPart[] };

export type AssistantMessage = {
  role: "assistant";
  text: string;
  calls: ToolCall[];
  /** The provider's own JSON for this turn, thinking included, which it must get back untouched. */
  raw?: unknown;
};

export type Message = UserMessage | AssistantMessage;

/** Sent as the x-forge-* headers. */
export type Attribution = { goal: string; task: string; stage: string; floor?: string | undefined };

export type ModelRequest = {
  model: ModelId;
  system: string;
  tools: ToolSpec[];
  messages: Message[];
  /** In base64, by id. */
  images?: Record<string, string>;
  maxTokens: number;
  attribution: Attribution;
};

/** `input` leaves out the cached tokens; `output` includes thinking. */
export type Usage = { input: number; output: number; cacheRead: number; cacheWrite: number };

/** `whole`: this is the provider's own closing count, and no estimate. */
export type UsageListener = (soFar: Usage, whole: boolean) => void;

export type StopReason =
  /** The model finished its turn, with or without tool calls. */
  | "done"
  /** It ran into `maxTokens`; none of its calls may run. */
  | "cut"
  /** It wants to go on when the history is sent again. */
  | "paused"
  /** The conversation no longer fits. Also given, with no usage, when the provider refuses the request for its length. */
  | "window"
  | "refused"
  /** The provider could not make a well-formed reply; drop it. */
  | "malformed";

export type ModelReply = {
  message: AssistantMessage;
  stop: StopReason;
  detail?: string;
  usage: Usage;
  /** The provider may have sent a further request of its own, which `usage` does not count. */
  askedAgain?: true;
};

export type ModelLimits = { contextTokens: number; maxOutputTokens: number };

export interface Models {
  /** The model that the settings give an agent. */
  modelFor(agent: AgentName): ModelId;
  /** The model for a choice of `provider/model`, or of a provider alone: then the agent's own, if it is from there. */
  modelAt(choice: string, agent: AgentName): ModelId;
  /** The model to turn to when the agent's own stays unavailable. */
  fallbackFor(agent: AgentName): ModelId | undefined;
  /** Loads the model's SDK, which its first call would otherwise wait for. It calls nothing. */
  prepare(model: ModelId): Promise<void>;
  limits(model: ModelId): ModelLimits;
  seesImages(model: ModelId): boolean;
  /** The most input tokens that one image is billed as. */
  imageTokens(model: ModelId): number;
  /** Given when a call cannot be told its output limit: the most that it may then write. */
  readonly fixedOutputTokens: number | undefined;
  /** Its provider owns the loop, and may have sent one more request by the time that it is stopped. */
  mayAskAgain(model: ModelId): boolean;
  /** Throws LastingFault when the price is unknown. */
  costUsd(model: ModelId, usage: Usage): number;
  /**
   * One request, never retried here. Throws TransientFault or LastingFault, or the signal's reason.
   * `onUsage` hears what has been billed so far, so that a call that breaks off is still charged.
   */
  call(request: ModelRequest, options: { signal: AbortSignal; onUsage?: UsageListener }): Promise<ModelReply>;
  /** Ends whatever a provider keeps running between a stage's calls. */
  release(stage: string): Promise<void>;
  close(): Promise<void>;
}

/** A change in the route through an OpenClaw gateway. */
export type RoutingEvent = { type: "gateway.connected" | "breaker.opened" | "breaker.closed"; message: string };

/** One line of `floorforge doctor`. */
export type Diagnosis = { name: string; ok: boolean; detail: string; fix?: string };
