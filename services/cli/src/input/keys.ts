import { type Environment, InputError } from "@floorforge/contracts";
import { warn } from "../terminal/output.ts";
import { askChoice, askSecret } from "../terminal/prompts.ts";

/** The keys that `init` offers to keep, by variable. */
const KEYS = {
  ANTHROPIC_API_KEY: "Anthropic (models)",
  OPENAI_API_KEY: "OpenAI (models)",
  GEMINI_API_KEY: "Gemini (models)",
  TAVILY_API_KEY: "Tavily (web research, optional)",
  BRAVE_SEARCH_API_KEY: "Brave (web research, optional)",
  PERPLEXITY_API_KEY: "Perplexity (web research, optional)",
};

const isKey = (text: string) => /^[!-~]+$/.test(text) && !/["'`\\]/.test(text);
const NOT_A_KEY = "is not a key: it holds spaces, quotes or characters outside ASCII";

export function keysFromEnvironment(env: Environment): Record<string, string> {
  const found = Object.keys(KEYS).flatMap((name) => (env[name]?.trim() ? [[name, env[name].trim()] as const] : []));
  if (found.length === 0) throw new InputError(`None of these is set: ${Object.keys(KEYS).join(", ")}.`);
  const wrong = found.find(([, key]) => !isKey(key));
  if (wrong) throw new InputError(`${wrong[0]} ${NOT_A_KEY}.`);
  return Object.fromEntries(found);
}

/** Asks for one key after another, until the user is done. */
export async function askForKeys(saved: Environment): Promise<Record<string, string>> {
  const given: Record<string, string> = {};
  for (;;) {
    const labels = Object.entries(KEYS).map(([name, label]) => [
      name,
      label + (given[name] || saved[name] ? ": set" : ""),
    ]);
    const hasAny = Object.keys(KEYS).some((name) => given[name] || saved[name]);
    const choices = Object.fromEntries(hasAny ? [["done", "Done"], ...labels] : [...labels, ["done", "None for now"]]);
    const name = await askChoice<string>("Which key do you want to set?", choices);
    if (name === undefined || name === "done") return given;
    const key = await askSecret(`Paste ${name}`);
    if (key && isKey(key)) given[name] = key;
    else if (key) warn(`That ${NOT_A_KEY}.`);
  }
}
