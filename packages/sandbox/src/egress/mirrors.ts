import { join } from "node:path";
import type { Environment } from "@floorforge/contracts";
import { XMLBuilder, XMLParser } from "fast-xml-parser";
import { parse as parseToml, stringify as toToml } from "smol-toml";
import { parse as parseYaml, stringify as toYaml } from "yaml";
import { z } from "zod";
import { readText, withoutCredentials } from "./registries.ts";

const Address = z
  .string()
  .regex(/^(sparse\+)?https?:\/\//)
  .transform(withoutCredentials);
const Source = z.object({ registry: Address, index: Address, "replace-with": z.string() }).partial().catch({});
const Sources = z.record(z.string(), Source).catch({});
const Cargo = z.object({ source: Sources, registries: Sources });
const Mirror = z.object({ id: z.string().default("mirror"), mirrorOf: z.string(), url: Address });
const Maven = z.object({ settings: z.object({ mirrors: z.object({ mirror: z.array(z.unknown()) }) }) });
const Yarn = z.object({ npmRegistryServer: Address });

/** A file that is absent or wrong names no mirror: its own tool says what is the matter. */
async function read<T>(path: string | undefined, parse: (text: string) => unknown, schema: z.ZodType<T>) {
  try {
    return schema.parse(parse((await readText(path)).replace(/^\uFEFF/, "")));
  } catch {
    return undefined;
  }
}

async function cargo(folder: string | undefined): Promise<string | undefined> {
  const { source = {}, registries = {} } = (await read(folder && join(folder, "config.toml"), parseToml, Cargo)) ?? {};
  const name = source["crates-io"]?.["replace-with"] ?? "";
  const registry = source[name]?.registry ?? registries[name]?.index;
  return registry && toToml({ source: { "crates-io": { "replace-with": name }, [name]: { registry } } });
}

async function maven(path: string | undefined): Promise<string | undefined> {
  const parser = new XMLParser({ isArray: (name) => name === "mirror", parseTagValue: false });
  const listed = (await read(path, (text) => parser.parse(text), Maven))?.settings.mirrors.mirror ?? [];
  const mirror = listed.flatMap((one) => Mirror.safeParse(one).data ?? []);
  return mirror.length > 0 ? new XMLBuilder({ format: true }).build({ settings: { mirrors: { mirror } } }) : undefined;
}

async function yarn(path: string | undefined, given: string | undefined): Promise<string | undefined> {
  const found = Yarn.safeParse({ npmRegistryServer: given }).data ?? (await read(path, parseYaml, Yarn));
  return found && toYaml({ ...found, unsafeHttpWhitelist: [URL.parse(found.npmRegistryServer)?.hostname] });
}

/**
 * The mirrors that the host's Cargo, Maven and Yarn are set to use, as files of a sandbox's home folder that hold nothing
 * else. They stay for offline runs, as Cargo and Maven file what they fetch under the mirror's name.
 */
export async function mirrorFiles(env: Environment): Promise<Record<string, string>> {
  const home = (path: string) => env.HOME && join(env.HOME, path);
  const files = {
    ".cargo/config.toml": await cargo(env.CARGO_HOME ?? home(".cargo")),
    ".m2/settings.xml": await maven(home(".m2/settings.xml")),
    ".yarnrc.yml": await yarn(home(".yarnrc.yml"), env.YARN_NPM_REGISTRY_SERVER),
  };
  return Object.fromEntries(Object.entries(files).flatMap(([path, text]) => (text ? [[path, text]] : [])));
}
