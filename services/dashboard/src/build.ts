// Usage: node src/build.ts [FOLDER]
// Builds the page into FOLDER, or else to where a gateway in this checkout looks for it.
import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build, defaultClientConditions } from "vite";
import { BUILDS, buildFolder, SOURCES } from "./location.ts";

process.env.NODE_ENV = "production";

const buildInto = (outDir: string) =>
  build({
    root: join(SOURCES, "page"),
    configFile: false,
    logLevel: "error",
    // The browser build of Markdown's entity decoder writes to innerHTML, which the page's policy forbids.
    resolve: { conditions: ["worker", ...defaultClientConditions] },
    build: { outDir, emptyOutDir: false, assetsInlineLimit: 0, license: { fileName: "assets/licenses.md" } },
  });

async function buildForCheckout(): Promise<void> {
  const folder = await buildFolder();
  const partial = `${folder}.${process.pid}`;
  await buildInto(partial);
  await rename(partial, folder).catch(async (error: unknown) => {
    await rm(partial, { recursive: true });
    // Another gateway was quicker.
    if (!existsSync(folder)) throw error;
  });
  const stale = (await readdir(BUILDS)).map((name) => join(BUILDS, name)).filter((path) => !path.startsWith(folder));
  await Promise.all(stale.map((path) => rm(path, { recursive: true, force: true })));
}

const [target] = process.argv.slice(2);
await (target ? buildInto(resolve(target)) : buildForCheckout());
