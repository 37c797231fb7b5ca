import { type Environment, readSettings } from "@floorforge/contracts";
import { z } from "zod";

const perMinute = z.coerce.number({ error: "must be a whole number" }).int().min(1);

const Variables = z.object({
  FORGE_PUBLIC_URL: z
    .url({ protocol: /^https?$/, abort: true, error: "must be an address such as https://forge.example.com" })
    .transform((text) => new URL(text))
    .refine(({ pathname }) => pathname === "/", "must have no path: Floorforge needs a host name of its own")
    .optional(),
  FORGE_REQUESTS_PER_MINUTE: perMinute.default(120_000),
  FORGE_GOALS_PER_MINUTE: perMinute.default(3000),
});

export function gatewaySettings(env: Environment) {
  const variables = readSettings(Variables, env);
  return {
    publicUrl: variables.FORGE_PUBLIC_URL,
    requestsPerMinute: variables.FORGE_REQUESTS_PER_MINUTE,
    goalsPerMinute: variables.FORGE_GOALS_PER_MINUTE,
  };
}
