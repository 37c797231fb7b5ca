import { type Environment, messageOf } from "@floorforge/contracts";
import { assemble, chooseBackend } from "./open.ts";
import { sandboxSettings } from "./settings.ts";
import type { Diagnosis, SandboxFacts } from "./types.ts";

/** What `doctor` shows. It starts a real sandbox, but does not build or pull an image. */
export async function diagnoseSandbox(env: Environment, { cacheDir }: { cacheDir: string }): Promise<Diagnosis[]> {
  try {
    const settings = sandboxSettings(env);
    const { backend, refusals } = await chooseBackend(env, settings, cacheDir);
    const refused = refusals.map(({ name, reason }) => ({
      name: `sandbox (${name})`,
      ok: backend !== null,
      detail: backend ? `not used: ${reason.message}` : reason.message,
      fix: reason.fix,
    }));
    if (!backend) return refused;
    const pending = await backend.missingImage?.();
    if (pending)
      return [...refused, { name: "sandbox", ok: true, detail: `docker; the first build fetches ${pending}` }];
    const sandbox = assemble(env, settings, { ...backend, spares: 0 }, cacheDir);
    return [...refused, ...describe(await sandbox.facts().finally(() => sandbox.close()))];
  } catch (error) {
    return [{ name: "sandbox", ok: false, detail: messageOf(error) }];
  }
}

function describe({ backend, image, tools, limits }: SandboxFacts): Diagnosis[] {
  const shown = limits.map(({ name, value, bestEffort }) => `${name} ${value}${bestEffort ? " (best effort)" : ""}`);
  return [
    { name: "sandbox", ok: true, detail: `${backend} on ${image}` },
    { name: "sandbox tools", ok: true, detail: tools.join(", ") },
    { name: "sandbox limits", ok: true, detail: shown.join(", ") },
  ];
}
