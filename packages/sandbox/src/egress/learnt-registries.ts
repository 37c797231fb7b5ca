import { writeFile } from "node:fs/promises";
import type { System } from "../backend.ts";
import { runStep } from "../box/step.ts";
import type { Context } from "../context.ts";
import { type Layer, layerId } from "../layers/store.ts";
import { mirrorFiles } from "./mirrors.ts";
import { goOnline } from "./online.ts";
import { hostsIn } from "./registries.ts";
import { RELAY_SCRIPT } from "./relay.ts";

const GRADLE_BUILD = `repositories { gradlePluginPortal(); mavenCentral(); google() }
repositories.each { println "registry $it.url" }
def plugin = dependencies.create("org.gradle.toolchains:foojay-resolver:0.8.0@jar")
configurations.detachedConfiguration(plugin).incoming.artifactView { lenient(true) }.files.files`;

/**
 * These managers show their hosts only in use: an index names the host of its files, or redirects to it. So each is
 * sent on a small errand. A line `registry URL` names a host that the errand does not visit.
 */
const ERRANDS = [
  {
    manifest: /(^|\/)Cargo\.toml$/,
    command: `cargo init --quiet --vcs none --name errand && echo 'cfg-if = "=1.0.0"' >>Cargo.toml && cargo fetch`,
  },
  {
    manifest: /(^|\/)pom\.xml$/,
    // A lone POM is the least that Maven can be made to fetch.
    command:
      "echo '<project><modelVersion>4.0.0</modelVersion><artifactId>errand</artifactId><parent><groupId>org.apache</groupId>" +
      "<artifactId>apache</artifactId><version>33</version></parent></project>' >pom.xml && " +
      "mvn --batch-mode --quiet pre-clean",
  },
  {
    manifest: /\.gradle(\.kts)?$/,
    command: `echo '${GRADLE_BUILD}' >build.gradle && gradle --no-daemon --quiet help`,
  },
  {
    manifest: /(^|\/)(yarn\.lock|\.yarnrc(\.yml)?)$/,
    // Lock files name Yarn's own registry even where a mirror is set.
    command:
      'npm install --prefix . yarn@1 && echo registry $(env -i PATH="$PATH" HOME=/tmp/none node_modules/.bin/yarn config get registry)',
  },
];

/** A registry may move its files, so the errands are run again each week. */
const KEPT_MS = 7 * 86_400_000;

/** The hosts that the package managers of these manifests reach unasked, from a box that holds no project's file. */
export async function learntRegistries(
  context: Context,
  { system, tools, paths }: { system: System; tools: readonly Layer[]; paths: readonly string[] },
  signal: AbortSignal,
): Promise<string[]> {
  const { pool, store, settings, env } = context;
  if (settings.egressAllow) return [];
  const hosts: string[] = [];
  for (const { command } of ERRANDS.filter(({ manifest }) => paths.some((path) => manifest.test(path)))) {
    const key = [command, tools.map(({ id }) => id), await mirrorFiles(env), Math.floor(Date.now() / KEPT_MS)];
    const id = layerId(system, JSON.stringify(key));
    const kept = await store.ensure(id, { ...system, unpack: undefined }, signal, (archive) =>
      pool.use({ system, layers: tools, relay: RELAY_SCRIPT }, signal, async (box) => {
        const seen = new Set<string>();
        const variables = await goOnline(box, context, { defaults: "any" }, (host) => seen.add(`${host}:443`));
        const { exitCode, output } = await runStep(box, { command, env: variables }, settings.limits);
        const found = [...seen, ...hostsIn(output.match(/^registry .*/gm) ?? [])];
        // A registry that was down is still the manager's own, but what lies behind it is to be learnt next time.
        hosts.push(...found);
        if (exitCode !== 0) return null;
        await writeFile(archive, "");
        return { output: found.join(" "), folders: [], files: [], lockFiles: [] };
      }),
    );
    hosts.push(...(kept?.output.match(/\S+/g) ?? []));
  }
  return [...new Set(hosts)];
}
