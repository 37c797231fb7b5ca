import { NO_USAGE } from "./prices.ts";
import type { ModelRequest, Usage } from "./types.ts";

// Code runs at three to four characters a token; an estimate that is charged should not fall short.
const tokensIn = (characters: number): number => Math.ceil(characters / 3);

/** Follows what one call has cost. Where the provider has not said, it estimates from size. */
export class Meter {
  readonly #request: ModelRequest;
  readonly #onUsage: ((soFar: Usage) => void) | undefined;
  #reported: Usage | undefined;
  #characters = 0;
  #started = false;

  constructor(request: ModelRequest, onUsage?: (soFar: Usage) => void) {
    this.#request = request;
    this.#onUsage = onUsage;
  }

  /** The provider's own count so far, which covers everything that has been streamed. */
  report(usage: Usage): void {
    this.#started = true;
    this.#reported = usage;
    this.#characters = 0;
    this.#onUsage?.(usage);
  }

  streamed(text: string): void {
    this.#started = true;
    this.#characters += text.length;
  }

  /** Whether anything has been billed. */
  get started(): boolean {
    return this.#started;
  }

  get usage(): Usage {
    if (!this.#started) return NO_USAGE;
    const base = this.#reported ?? { ...NO_USAGE, input: this.#inputEstimate() };
    const room = Math.max(0, this.#request.maxTokens - base.output);
    return { ...base, output: base.output + Math.min(room, tokensIn(this.#characters)) };
  }

  /** Passes on whatever the provider left uncounted. */
  settle(): void {
    if (this.#started && (!this.#reported || this.#characters > 0)) this.#onUsage?.(this.usage);
  }

  #inputEstimate(): number {
    const { system, tools, messages } = this.#request;
    const said = messages.map((message) => (message.role === "user" ? message.parts : [message.text, message.calls]));
    return tokensIn(JSON.stringify([system, tools, said]).length);
  }
}
