import type { Limits } from "./settings.ts";
import type { BackendName, LimitName, SandboxFacts, StepResult } from "./types.ts";

export const MB = 2 ** 20;

/** The kernel's cap lies a little above the limit, so that the supervisor sees the limit passed and can name it. */
export const hardProcessCap = (limits: Limits): number => limits.pids + 32;

const values = (limits: Limits): Record<LimitName, string> => ({
  time: `${limits.timeoutS} s`,
  memory: `${limits.memoryMb} MB`,
  processes: `${limits.pids} (threads count)`,
  disk: `${limits.diskMb} MB`,
  output: `${limits.outputMb} MB`,
});

export const limitReached = (name: LimitName, limits: Limits): NonNullable<StepResult["limit"]> => ({
  name,
  message: `Stopped at the sandbox's ${name} limit of ${values(limits)[name]}.`,
});

export const describeLimits = (backend: BackendName, limits: Limits): SandboxFacts["limits"] =>
  (Object.entries(values(limits)) as [LimitName, string][]).map(([name, value]) => ({
    name,
    value,
    bestEffort: backend === "bubblewrap" && name === "memory",
  }));

/** The size of /dev/shm. */
export const SHARED_MEMORY_MB = 256;
