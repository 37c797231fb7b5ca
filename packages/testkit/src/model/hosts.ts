import { z } from "zod";
import { anthropic } from "./anthropic.ts";
import { AWS_EVENT_STREAM } from "./aws-stream.ts";
import { bearer, type Dialect, demand } from "./dialect.ts";
import { openai } from "./openai.ts";

const Versioned = z.looseObject({ anthropic_version: z.string() });

/** Bedrock and Vertex take the model in the path, and the API's version in the body. */
function modelInPath(path: RegExp, more: object): Dialect {
  const dialect = anthropic();
  return {
    ...dialect,
    path,
    lookUps: undefined,
    keyOf: (headers) =>
      /^AWS4-HMAC-SHA256 Credential=([^/]+)\/\d+\/[\w-]+\/bedrock\//.exec(headers.authorization ?? "")?.[1] ??
      bearer(headers),
    read(json, at) {
      const { anthropic_version: _, ...body } = Versioned.parse(json);
      demand(!("model" in body || Object.keys(more).some((name) => name in body)), "Extra inputs are not permitted");
      return dialect.read({ ...body, ...more, model: decodeURIComponent(path.exec(at)?.[1] ?? "") }, at);
    },
  };
}

export const bedrock = (): Dialect => ({
  ...modelInPath(/^\/model\/([^/]+)\/invoke-with-response-stream$/, { stream: true }),
  env: (url, apiKey) => ({ ANTHROPIC_BEDROCK_BASE_URL: url, AWS_BEARER_TOKEN_BEDROCK: apiKey }),
  framing: AWS_EVENT_STREAM,
  wrongKeyStatus: 403,
  tooLong: "Input is too long for requested model.",
  error: (_status, message, code) => ({ message: [code, message].filter(Boolean).join(": ") }),
});

export const vertex = (): Dialect => ({
  ...modelInPath(
    /^\/v1\/projects\/stand-in\/locations\/[\w-]+\/publishers\/anthropic\/models\/([^/]+):streamRawPredict$/,
    {},
  ),
  // With a token the client is given an `authClient`, so nothing searches for credentials.
  env: (url, apiKey) => ({
    ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
    ANTHROPIC_VERTEX_PROJECT_ID: "stand-in",
    FORGE_VERTEX_ACCESS_TOKEN: apiKey,
  }),
});

export const foundry = (): Dialect => ({
  ...anthropic(),
  env: (url, apiKey) => ({ ANTHROPIC_FOUNDRY_BASE_URL: `${url}/anthropic/`, ANTHROPIC_FOUNDRY_API_KEY: apiKey }),
  path: /^\/anthropic\/v1\/messages$/,
  lookUps: undefined,
  keyOf: (headers) => headers["x-api-key"],
});

export const azure = (): Dialect => ({
  ...openai(),
  env: (url, apiKey) => ({ AZURE_OPENAI_ENDPOINT: `${url}/`, AZURE_OPENAI_API_KEY: apiKey }),
  path: /^\/openai\/v1\/responses$/,
  lookUps: /^\/openai\/v1\/models$/,
});
