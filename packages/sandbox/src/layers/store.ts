import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { check, lock } from "proper-lockfile";
import { z } from "zod";
import type { System } from "../backend.ts";
import { MB } from "../limits.ts";

const FORMAT = 1;
/** A layer used this recently may be mounted or about to be, in this runner or another. */
const IN_USE_MS = 15 * 60_000;
const LOCK = { realpath: false, stale: 10_000 };

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  bytes: z.number(),
  unpacked: z.boolean(),
  output: z.string(),
  /** The project's dependency folders, and its files outside them. */
  folders: z.array(z.string()),
  files: z.array(z.string()),
  lockFiles: z.array(z.object({ path: z.string(), mode: z.enum(["100644", "100755", "120000"]), base64: z.string() })),
});

export type LayerContents = Omit<z.infer<typeof manifestSchema>, "format" | "bytes" | "unpacked">;
/** What a setup left in the project and in HOME: an archive and, where overlays work, the same as a folder. */
export type Layer = z.infer<typeof manifestSchema> & { id: string; archive: string; folder: string };

export const layerId = (system: System, key: string): string =>
  createHash("sha256")
    .update(JSON.stringify([FORMAT, system.id, key]))
    .digest("hex")
    .slice(0, 32);

/** Layers on disk, which runners may share. `ID/` is a whole layer, `ID.lock` its maker's lock, `ID.*` unfinished. */
export class LayerStore {
  readonly #directory: string;
  readonly #maxBytes: number;

  constructor(cacheDir: string, maxMb: number) {
    this.#directory = join(cacheDir, "layers");
    this.#maxBytes = maxMb * MB;
  }

  /** Also marks the layer as in use. */
  async find(id: string): Promise<Layer | null> {
    if (!/^[0-9a-f]{32}$/.test(id)) return null;
    try {
      const layer = await this.#read(id);
      await Promise.all([utimes(join(this.#directory, id), new Date(), new Date()), stat(layer.archive)]);
      return layer;
    } catch {
      return null;
    }
  }

  /** Calls `make`, once at a time across runners, unless the layer is there. It writes the archive, or gives null. */
  async ensure(
    id: string,
    system: System,
    signal: AbortSignal,
    make: (archive: string) => Promise<LayerContents | null>,
  ): Promise<Layer | null> {
    for (; ; await sleep(100)) {
      signal.throwIfAborted();
      const found = await this.find(id);
      if (found) return found;
      await mkdir(this.#directory, { recursive: true, mode: 0o700 });
      // A lost lock only risks doing the work twice: the rename that publishes a layer is atomic.
      const release = await lock(join(this.#directory, id), { ...LOCK, onCompromised: () => {} }).catch((error) => {
        if (error.code !== "ELOCKED") throw error;
      });
      if (!release) continue;
      try {
        return (await this.find(id)) ?? (await this.#make(id, system, make));
      } finally {
        await release().catch(() => {});
      }
    }
  }

  /** Removes unfinished layers that nobody is making, then the least recently used ones until the rest fit. */
  async trim(): Promise<void> {
    const layers: { id: string; bytes: number; usedAt: number }[] = [];
    for (const name of await readdir(this.#directory).catch(() => [])) {
      const [id = "", suffix] = name.split(".");
      if (await check(join(this.#directory, id), LOCK)) continue;
      const layer = suffix ? null : await this.#read(id).catch(() => null);
      if (layer) {
        const { mtimeMs } = await stat(join(this.#directory, id));
        layers.push({ id, bytes: layer.bytes * (layer.unpacked ? 2 : 1), usedAt: mtimeMs });
      } else await rm(join(this.#directory, name), { recursive: true, force: true });
    }
    let total = 0;
    for (const { id, bytes, usedAt } of layers.sort((a, b) => b.usedAt - a.usedAt)) {
      total += bytes;
      if (total > this.#maxBytes && Date.now() - usedAt > IN_USE_MS) await this.#remove(id);
    }
  }

  async #read(id: string): Promise<Layer> {
    const base = join(this.#directory, id);
    const manifest = manifestSchema.parse(JSON.parse(await readFile(join(base, "layer.json"), "utf8")));
    return { ...manifest, id, archive: join(base, "layer.tar"), folder: join(base, "files") };
  }

  async #make(id: string, system: System, make: (archive: string) => Promise<LayerContents | null>) {
    const draft = join(this.#directory, `${id}.${randomUUID()}`);
    const archive = join(draft, "layer.tar");
    await mkdir(draft);
    try {
      const contents = await make(archive);
      if (!contents) return null;
      await system.unpack?.(archive, join(draft, "files"));
      const manifest = { ...contents, format: FORMAT, bytes: (await stat(archive)).size, unpacked: !!system.unpack };
      await writeFile(join(draft, "layer.json"), JSON.stringify(manifest), { flush: true });
      if (!(await this.find(id))) {
        await this.#remove(id);
        await rename(draft, join(this.#directory, id));
      }
      return await this.#read(id);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }

  /** Renames first, so that a crash never leaves half a layer under a whole one's name. */
  async #remove(id: string): Promise<void> {
    const doomed = join(this.#directory, `${id}.${randomUUID()}`);
    await rename(join(this.#directory, id), doomed).catch((error) => {
      if (error.code !== "ENOENT") throw error;
    });
    await rm(doomed, { recursive: true, force: true });
  }
}
