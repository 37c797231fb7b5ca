// Runs before each test file, so that no test spends a developer's money or touches their data.
import { globSync } from "node:fs";
import { delimiter, join } from "node:path";

const PRIVATE = [
  /_(API_KEY|TOKEN)$/,
  /^(ANTHROPIC|AWS|AZURE|CLOUD_ML|OPENROUTER|OPENAI|GEMINI|GOOGLE|TAVILY|BRAVE|PERPLEXITY|OPENCLAW|TELEGRAM)_/,
  /^(REDIS_URL|POSTGRES_URL|SEARCH_PROVIDER|AGENT_ROUTING_MODE|CLAUDE_SKILLS_DIR)$/,
  /^FORGE_(?!TEST_)/,
];

for (const name of Object.keys(process.env)) {
  if (PRIVATE.some((pattern) => pattern.test(name))) delete process.env[name];
}

// The programs that the launcher would find.
const tools = join(import.meta.dirname, "../.tools");
const bins = globSync("*/bin", { cwd: tools }).map((bin) => join(tools, bin));
process.env.PATH = [...new Set([...bins, ...process.env.PATH.split(delimiter)])].join(delimiter);
