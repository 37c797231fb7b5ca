// Tests start the command line and the services hundreds of times, and loading up to 1,800 modules is most of a start.
// With FORGE_TEST_BUNDLE set, a run bundles them once. Each module still finds its files where its source is.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** They load native code, or find their own files through `require`. */
const LEFT_IN_PLACE = /^(@ast-grep\/|@bull-board\/|dockerode$|jsonc-parser$|msgpackr-extract$|open$|pg$|unpdf$)/;

const inPlace = {
  name: "in-place",
  resolveId: {
    filter: { id: LEFT_IN_PLACE },
    async handler(name, importer) {
      return { id: (await this.resolve(name, importer)).id, external: "absolute" };
    },
  },
  transform: {
    filter: { code: /import\.meta\.(url|dirname)/ },
    handler: (code, id) =>
      code
        .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id)))
        .replaceAll("import.meta.dirname", JSON.stringify(dirname(id))),
  },
};

export async function setup() {
  if (!process.env.FORGE_TEST_BUNDLE) return;
  const dir = mkdtempSync(join(tmpdir(), "forge-bundle-"));
  const { Rolldown } = await import("tsdown");
  await Rolldown.build({
    input: join(import.meta.dirname, "../services/cli/src/main.ts"),
    platform: "node",
    logLevel: "silent",
    tsconfig: false,
    plugins: [inPlace],
    output: { dir, entryFileNames: "main.mjs", chunkFileNames: "[name]-[hash].mjs", keepNames: true },
  });
  process.env.FORGE_TEST_CLI = join(dir, "main.mjs");
  return () => rmSync(dir, { recursive: true });
}
