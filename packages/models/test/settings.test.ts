import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, LastingFault } from "@floorforge/contracts";
import { calcPrice } from "@pydantic/genai-prices";
import { describe, expect, test } from "vitest";
import { configuredProviders, missingKeys } from "../src/index.ts";
import { OWN_PRICES } from "../src/prices.ts";
import { emptyHome, open } from "./helpers.ts";

const LOCAL = { FORGE_LOCAL_BASE_URL: "http://127.0.0.1:8080" };

describe("the choice of models", () => {
  test.each([
    [{}, "anthropic/claude-opus-5-6", "anthropic/claude-sonnet-5-6"],
    [{ OPENAI_API_KEY: "k", ANTHROPIC_API_KEY: " " }, "openai/gpt-6-astra", "openai/gpt-6.1-sol"],
    [
      { AWS_REGION: "eu-west-1", OPENROUTER_API_KEY: "k" },
      "openrouter/anthropic/claude-opus-5.6",
      "openrouter/anthropic/claude-sonnet-5.6",
    ],
    [{ GEMINI_API_KEY: "k\r\n" }, "gemini/gemini-4-argon", "gemini/gemini-3.8-flash"],
    [{ ...LOCAL, FORGE_LOCAL_MODEL: "Qwen/Qwen3:8b" }, "local/Qwen/Qwen3:8b", "local/Qwen/Qwen3:8b"],
    [
      { FORGE_MODEL: "gpt-6-luna", FORGE_MODEL_ELIRA: "Anthropic/Claude-Fable-5-2" },
      "anthropic/claude-fable-5-2",
      "openai/gpt-6-luna",
    ],
  ])("follows %j", (env, elira, david) => {
    expect(["elira", "david"].map(open(env).models.modelFor)).toEqual([elira, david]);
  });

  test("a fallback is never the agent's own model", () => {
    const { models } = open({ FORGE_FALLBACK_MODEL: "claude-sonnet-5-6", FORGE_FALLBACK_MODEL_VEX: "gemini-4-argon" });
    expect(["elira", "david", "vex"].map(models.fallbackFor)).toEqual([
      "anthropic/claude-sonnet-5-6",
      undefined,
      "gemini/gemini-4-argon",
    ]);
  });

  test.each([
    ["FORGE_MODEL", "llama3"],
    ["FORGE_MODEL_VEX", "acme/model"],
    ["FORGE_FALLBACK_MODEL", "openai/"],
    ["ANTHROPIC_API_KEY", "secret with\nbreaks"],
    ["ANTHROPIC_BASE_URL", "localhost:80"],
    ["OPENAI_BASE_URL", "https://me:secret@example.com"],
    ["ANTHROPIC_CUSTOM_HEADERS", "a secret with no name"],
    ["AWS_REGION", "example.com/"],
    ["FORGE_LOCAL_PRICE", "free"],
    ["FORGE_LOCAL_CONTEXT_TOKENS", "32k"],
    ["FORGE_LOCAL_MAX_OUTPUT_TOKENS", "99999"],
    ["AGENT_ROUTING_MODE", "gateway-only"],
    ["OPENCLAW_GATEWAY_URL", "http://127.0.0.1:18789"],
  ])("%s=%j is refused by name, without echoing secrets", (name, value) => {
    expect(() => open({ [name]: value })).toThrow(InputError);
    expect(() => open({ [name]: value })).toThrow(new RegExp(`^(?!.*secret).*${name}.*$`));
  });

  test.each([{ FORGE_HOST: "0.0.0.0" }, { FORGE_PUBLIC_URL: "https://forge.example.com" }])(
    "Claude Code is refused with %j",
    (shared) => {
      expect(() => open({ ...shared, FORGE_MODEL: "claude-code/claude-opus-5-6" })).toThrow(/one person/);
    },
  );

  test("missing keys are named", () => {
    expect(missingKeys({})).toMatch(/ANTHROPIC_API_KEY.*OPENAI_API_KEY/);
    expect(missingKeys({ OPENAI_API_KEY: "k" })).toBeUndefined();
    expect(missingKeys({ OPENAI_API_KEY: "k", FORGE_MODEL_ALBA: "gemini-4-argon" })).toBe(
      "Set GEMINI_API_KEY to use gemini/gemini-4-argon",
    );
    expect(missingKeys({ OPENCLAW_GATEWAY_URL: "ws://127.0.0.1:18789" })).toBeUndefined();
    expect(configuredProviders({ ...LOCAL, GEMINI_API_KEY: "k" }).map(({ provider }) => provider)).toEqual([
      "gemini",
      "local",
    ]);
  });
});

describe("prices", () => {
  const usage = { input: 10_000, output: 1000, cacheRead: 50_000, cacheWrite: 4000 };

  test.each([
    ["anthropic/claude-sonnet-5-6", 0.02 + 0.01 + 0.01 + 0.01],
    ["anthropic/claude-haiku-4-5", 0.01 + 0.005 + 0.005 + 0.005],
    ["openai/gpt-6.1-sol", 0.02 + 0.01 + 0.005 + 0.01],
    ["anthropic/claude-opus-5-6", 0.04 + 0.02 + 0.01 + 0.02],
    ["openai/gpt-6.3-astra", 0.08 + 0.04 + 0.02 + 0.04],
    ["azure/gpt-6.2-sol", 0.045 * 1.2],
    ["bedrock/global.anthropic.claude-opus-5-6", 0.09],
    ["bedrock/eu.anthropic.claude-haiku-4-5-20251001-v1:0", 0.025 * 1.1],
    ["openrouter/anthropic/claude-opus-5.6", 0.09],
    ["claude-code/claude-opus-5-6", 0.09],
    ["local/any", 0.01 + 0.002 + 0.05 + 0.005],
  ])("%s is charged for each kind of token", (model, usd) => {
    expect(open({ FORGE_LOCAL_PRICE: "1/2" }).models.costUsd(model, usage)).toBeCloseTo(usd, 9);
  });

  test("a long request costs more, as a whole", () => {
    const long = { input: 300_000, output: 1000, cacheRead: 0, cacheWrite: 0 };
    expect(open({}).models.costUsd("openai/gpt-6.2-sol", long)).toBeCloseTo(1.2 + 0.015, 9);
  });

  test.each(["azure/my-deployment", "anthropic/claude-opus-99", "local/any"])(
    "%s is not free until the user states its price",
    (model) => {
      const home = emptyHome();
      const { models } = open({}, home);
      expect(() => models.costUsd(model, usage)).toThrow(LastingFault);
      const file = { models: { [model]: { input: 0, output: 1000, contextTokens: 9000 } } };
      writeFileSync(join(home, "prices.json"), `\ufeff${JSON.stringify(file)}\r\n`);
      expect([models.costUsd(model, usage), models.limits(model).contextTokens]).toEqual([1, 9000]);
      expect(models.limits(model).maxOutputTokens).toBeLessThan(9000);
    },
  );

  test.each([
    "{",
    '{"models": {"gpt-6-sol": {"input": -1, "output": 1}}}',
    '{"models": {"x": {"input": 1, "output": 1}}}',
  ])("the price file %s is refused by name", (content) => {
    const home = emptyHome();
    writeFileSync(join(home, "prices.json"), content);
    expect(() => open({}, home)).toThrow(/prices\.json/);
  });

  test("our own table holds only models that the library lacks", () => {
    const known = Object.keys(OWN_PRICES).filter((id) =>
      calcPrice({}, id.split("/")[1], { providerId: id.split("/")[0] }),
    );
    expect(known).toEqual([]);
  });
});
