import type { Readable } from "node:stream";
import type { HostRulings } from "@floorforge/contracts";
import type { Inlet } from "./inlet.ts";

export type BackendName = "docker" | "bubblewrap";
export type LimitName = "time" | "memory" | "processes" | "disk" | "output";

/** A regular file, an executable, or a symlink whose content is its target. Paths are relative, with "/". */
export type SandboxFile = { path: string; mode: "100644" | "100755" | "120000"; content: Buffer };

/** The files that a sandbox starts with. Equal ids mean equal files, so a back end may cache by id. */
export type Tree = { id: string; tar(): Readable };

export type Step = {
  /** Run by a shell in the project's folder. */
  command: string;
  /** Defaults to the configured time limit, and is capped by it. */
  timeoutMs?: number;
  env?: Readonly<Record<string, string>>;
  /** Gives it the time that setup has. */
  long?: boolean;
  /** Hears the output as it comes. */
  onOutput?(chunk: Buffer): void;
  /** Hands back what it leaves in $FORGE_SCREENSHOTS, a folder that is new and empty for each step. */
  screenshots?: boolean;
};

export type StepResult = {
  exitCode: number;
  /** Standard output and error as they came; past the kept size, the head and the tail. */
  output: string;
  /** What the step wrote to $FORGE_REPORT, which is new and empty for each step. */
  report: string | null;
  /** The first few files by name that are small enough. They need not be images. */
  screenshots?: SandboxFile[];
  /** Set when a limit ended the step. The exit code is then not 0, and the message names the limit and its value. */
  limit: { name: LimitName; message: string } | null;
  durationMs: number;
};

/** Picks which of the added or changed files are worth reading out of the sandbox. */
export type Selector = (changed: { path: string; bytes: number }[]) => Promise<string[]>;
export type Changes = { written: SandboxFile[]; deleted: string[] };

/** The system that commands run on. Give a run the same one as the setup whose layer it uses. */
export type SystemRequest = {
  /** A Docker image in place of the configured one. Bubblewrap throws LastingFault. */
  image?: string | undefined;
  /** Debian packages. Docker installs them into a cached image; bubblewrap throws LastingFault unless the host has them. */
  packages?: readonly string[] | undefined;
  /** conda-forge packages that go first on PATH. When they cannot be had, `setup` fails with the reason. */
  tools?: readonly string[] | undefined;
};

export type SetupRequest = SystemRequest & {
  /** Variables for this command alone. Their values are masked in the output, the lock files and the layer. */
  secrets?: Readonly<Record<string, string>> | undefined;
  /** Equal keys give the cached result of an earlier success. The back end adds its image to the key. */
  key: string;
  inputs: SandboxFile[];
  command: string;
  /** Base names of files to hand back when setup adds or changes them, outside dependency folders. */
  lockFileNames: readonly string[];
  /** Given when there is a user to ask. A setup that wants a host beyond these and the list then leaves no layer. */
  rulings?: HostRulings | undefined;
  signal: AbortSignal;
};

export type SetupResult = {
  step: StepResult;
  /** Names everything that setup left, for `run`. Null when it failed. */
  layer: string | null;
  lockFiles: SandboxFile[];
  /** The hosts that this setup asked the proxy for; none when it was cached. */
  hosts: { host: string; allowed: boolean }[];
  /** Those of them that were refused only because nobody has allowed them. */
  unlisted: string[];
  cached: boolean;
};

export type RunRequest = SystemRequest & {
  /** Laid over the layer: where both have a path, the tree's file wins. */
  tree: Tree;
  layer: string | null;
  /** Runs before the steps, whose turn comes even if it fails. What a success changes is cached by layer and tree. */
  prepare?: Step | undefined;
  /** Run in order in one fresh sandbox, whatever their exit codes. Files carry over between them; processes do not. */
  steps: Step[];
  /** Leaves out the steps after the first that fails. */
  untilFailure?: boolean | undefined;
  /** Paths of the tree that each step finds with their original content, whatever an earlier step did. */
  protect?: readonly string[];
  /** When given, what the steps changed is handed back. The layer's files and any `.git` never are. */
  select?: Selector;
  /** Is given a way in to the steps' server, just before they start. There is still no way out. */
  serve?: ((inlet: Inlet) => void) | undefined;
  signal: AbortSignal;
};

/** `unprepared` is the result of a `prepare` that failed. */
export type RunResult = { steps: StepResult[]; changes: Changes; unprepared?: StepResult | undefined };

export type SandboxFacts = {
  backend: BackendName;
  /** The image's name and id, or the host's system for bubblewrap. */
  image: string;
  /** What a command can use, such as "node 24.16.0". */
  tools: string[];
  limits: { name: LimitName; value: string; bestEffort: boolean }[];
};

/** Methods throw TransientFault when the back end is at fault (an engine that is down, a layer that has vanished). */
export interface Sandbox {
  facts(): Promise<SandboxFacts>;
  /** Readies a system as `setup` and `run` would. All three throw UnknownPackages for a name that apt cannot install. */
  prepare(request: SystemRequest): Promise<void>;
  setup(request: SetupRequest): Promise<SetupResult>;
  run(request: RunRequest): Promise<RunResult>;
  close(): Promise<void>;
}

/** One line of `doctor`. */
export type Diagnosis = { name: string; ok: boolean; detail: string; fix?: string };
