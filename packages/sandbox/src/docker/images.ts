import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { LastingFault, messageOf } from "@floorforge/contracts";
import type Docker from "dockerode";
import { packFiles } from "../archive.ts";
import { UnknownPackages } from "../packages.ts";
import { engineFault, isNotFound } from "./engine.ts";

export const DEFAULT_IMAGE = "floorforge-sandbox:latest";
const DOCKERFILE = new URL("../../../../infra/docker/sandbox.Dockerfile", import.meta.url);
const NOT_INSTALLABLE =
  /E: (?:Unable to locate package ([\w+.-]+)|Package '([\w+.-]+)' has no installation candidate)/g;

export type Image = { name: string; id: string };
type Progress = { stream?: string; error?: string };

export async function findImage(docker: Docker, name: string): Promise<Image | null> {
  try {
    return { name, id: (await docker.getImage(name).inspect()).Id };
  } catch (error) {
    if (isNotFound(error)) return null;
    throw engineFault(error);
  }
}

/** Builds the default image, or pulls another, when the engine lacks it. */
export function baseImage(docker: Docker, name: string): Promise<Image> {
  return ensure(docker, name, async () =>
    name === DEFAULT_IMAGE ? build(docker, name, await readFile(DOCKERFILE, "utf8")) : docker.pull(name),
  );
}

/** An image with Debian packages added. Only the distribution's own install scripts run in this build. */
export function withPackages(docker: Docker, base: Image, packages: readonly string[]): Promise<Image> {
  const dockerfile = `FROM ${base.id}
USER root
RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
-o APT::Cmd::Pattern-Only=true ${packages.join(" ")} && rm -rf /var/lib/apt/lists/*`;
  const name = `floorforge-sandbox:packages-${createHash("sha256").update(dockerfile).digest("hex").slice(0, 16)}`;
  return ensure(docker, name, () => build(docker, name, dockerfile));
}

async function build(docker: Docker, name: string, dockerfile: string): Promise<NodeJS.ReadableStream> {
  const context = await packFiles([{ path: "Dockerfile", mode: "100644", content: Buffer.from(dockerfile) }]);
  // The host's network also serves engines that have no bridge.
  return docker.buildImage(Readable.from(context), { t: name, networkmode: "host", forcerm: true });
}

async function ensure(docker: Docker, name: string, fetch: () => Promise<NodeJS.ReadableStream>): Promise<Image> {
  const present = await findImage(docker, name);
  if (present) return present;
  const events = await fetch()
    .then(
      (stream) =>
        new Promise<Progress[]>((resolve, reject) =>
          docker.modem.followProgress(stream, (error, all) => (error ? reject(error) : resolve(all))),
        ),
    )
    .catch((error): Progress[] => [{ error: messageOf(error) }]);
  const image = await findImage(docker, name);
  if (image) return image;
  // The engine colours standard error, and may cut a line anywhere.
  const log = stripVTControlCharacters(events.map(({ stream, error }) => error ?? stream ?? "").join(""));
  const unknown = [...log.matchAll(NOT_INSTALLABLE)].flatMap(([, absent, virtual]) => absent ?? virtual ?? []);
  // Without its lists apt knows no name, and the network is at fault.
  if (unknown.length > 0 && !log.includes("Failed to fetch")) throw new UnknownPackages(unknown);
  throw new LastingFault(`Docker could not get the image ${name}: ${log.replace(/\s+/g, " ").slice(-500)}`);
}
