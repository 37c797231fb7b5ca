import { Duplex } from "node:stream";
import { type Environment, LastingFault } from "@floorforge/contracts";
import type Docker from "dockerode";
import { LRUCache } from "lru-cache";
import type { Backend, Cell, System } from "../backend.ts";
import { Box } from "../box/box.ts";
import { ROOT, supervisorCommand } from "../box/supervisor.ts";
import { hardProcessCap, MB, SHARED_MEMORY_MB } from "../limits.ts";
import { packageNames } from "../packages.ts";
import type { Limits, Settings } from "../settings.ts";
import { type Attached, reclaim, startContainer } from "./containers.ts";
import { connect, engineFault, isNotFound } from "./engine.ts";
import { baseImage, DEFAULT_IMAGE, findImage, type Image, withPackages } from "./images.ts";

export async function openDocker(env: Environment, settings: Settings): Promise<Backend> {
  const docker = await connect(env);
  const configured = settings.image ?? DEFAULT_IMAGE;
  const systems = new LRUCache<string, Promise<System>>({ max: 64 });

  async function prepare(name: string, packages: string[], forget: () => void): Promise<System> {
    const base = await baseImage(docker, name);
    const image = packages.length > 0 ? await withPackages(docker, base, packages) : base;
    let relayImage: Image | undefined;
    const launch = (spec: Parameters<typeof startContainer>[1]) =>
      startContainer(docker, spec).catch((error) => {
        // The image has been pruned; the next request gets it again.
        if (isNotFound(error)) forget();
        throw engineFault(error);
      });
    const startOffline = async (extraMb = 0) => asCell(await launch(sandboxSpec(image, settings.limits, extraMb)));
    const hasNode = name === DEFAULT_IMAGE || (await examine(image, await startOffline()));
    return {
      id: image.id,
      description: `${image.name} ${image.id}`,
      async start({ relay: script, extraMb = 0 }) {
        if (!script) return startOffline(extraMb);
        relayImage ??= hasNode ? image : await baseImage(docker, DEFAULT_IMAGE);
        const main = await launch(sandboxSpec(image, settings.limits, extraMb));
        const relay = await launch(relaySpec(relayImage, main.id, script)).catch(async (error) => {
          await main.remove();
          throw error;
        });
        return asCell(main, relay);
      },
    };
  }

  return {
    name: "docker",
    spares: 3,
    async system({ image = configured, packages }) {
      const names = packageNames(packages);
      const key = [image, ...names].join(" ");
      const known = systems.get(key);
      if (known) return known;
      const forget = () => systems.delete(key);
      const system = prepare(image, names, forget);
      systems.set(key, system);
      system.catch(forget);
      return system;
    },
    missingImage: async () => ((await findImage(docker, configured)) ? null : configured),
    reclaim: () => reclaim(docker),
  };
}

function sandboxSpec(image: Image, limits: Limits, extraMb: number) {
  const tmpfs = (mb: number) => `rw,exec,nosuid,nodev,uid=1000,gid=1000,size=${mb}m,nr_inodes=${mb * 256}`;
  // Files in a tmpfs count as memory, and must not crowd out the supervisor, which holds processes to their share.
  const memory = (limits.memoryMb + 2 * limits.diskMb + extraMb + SHARED_MEMORY_MB) * MB;
  const host: Docker.HostConfig = {
    NetworkMode: "none",
    Tmpfs: { [ROOT]: tmpfs(limits.diskMb + extraMb), "/tmp": tmpfs(limits.diskMb) },
    ShmSize: SHARED_MEMORY_MB * MB,
    Memory: memory,
    MemorySwap: memory,
    PidsLimit: hardProcessCap(limits),
  };
  return { image: image.id, command: supervisorCommand(limits), host };
}

/** The relay has a container of its own, so that the project's image needs no Node and setup cannot touch it. */
const relaySpec = (image: Image, sandboxId: string, script: string) => ({
  image: image.id,
  command: ["node", "-e", script],
  host: { NetworkMode: `container:${sandboxId}`, Memory: 512 * MB },
});

function asCell(main: Attached, relay?: Attached): Cell {
  return {
    ...main,
    relay: relay ? Duplex.from({ readable: relay.output, writable: relay.input }).on("error", () => {}) : null,
    destroy: async () => void (await Promise.all([main.remove(), relay?.remove()])),
  };
}

/** Refuses an image that the supervisor cannot run in, and says whether it has a Node that can run the relay. */
async function examine(image: Image, cell: Cell): Promise<boolean> {
  const box = new Box(cell);
  try {
    return (await box.ask(`node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'`)).status === 0;
  } catch (error) {
    if (!cell.lastWords()) throw error;
    throw new LastingFault(`The image ${image.name} cannot be a sandbox: ${cell.lastWords().replaceAll("\n", "; ")}`);
  } finally {
    await box.close();
  }
}
