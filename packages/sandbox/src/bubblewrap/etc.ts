import { existsSync, statSync } from "node:fs";
import { chmod, mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { HostView } from "./host-view.ts";

/** What programs need from /etc. The rest may hold credentials. */
const SHOWN = /^(alternatives|ld\.so\..*|os-release|protocols|services|mime\.types|fonts|python3.*|java.*|perl)$/;
const SHOWN_NESTED = ["ssl/certs", "ssl/openssl.cnf", "pki/tls/certs", "pki/ca-trust", "maven/m2.conf"];
const OWN = {
  passwd: "sandbox:x:1000:1000::/sandbox/home:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n",
  group: "sandbox:x:1000:\nnogroup:x:65534:\n",
  hosts: "127.0.0.1 localhost sandbox\n::1 localhost\n",
  // Debian's launcher fails when this folder is empty. The host's own may hold keys.
  "chromium.d/README": "",
};
const GATHERED = "/etc/.files";

/** A package that is installed while a goal waits for it changes these. */
const staysLive = (name: string) => name === "ld.so.cache" || statSync(`/etc/${name}`).isDirectory();

/** A sandbox's /etc. Each mount slows the next, so single files are copied to one folder and linked from there. */
export async function etcView(cacheDir: string): Promise<Pick<HostView, "mounts" | "links">> {
  const names = [...(await readdir("/etc")).filter((name) => SHOWN.test(name)), ...SHOWN_NESTED];
  const { live = [], copied = [] } = Object.groupBy(
    names.filter((name) => existsSync(`/etc/${name}`)),
    (name) => (staysLive(name) ? "live" : "copied"),
  );
  const folder = join(cacheDir, "etc");
  const files = new Map<string, string | Buffer>(Object.entries(OWN));
  // A copy is readable by all, so one is made only of what is so already.
  for (const name of copied.filter((name) => statSync(`/etc/${name}`).mode & 0o004))
    files.set(name, await readFile(`/etc/${name}`));
  for (const [name, content] of files) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    // Another runner's sandboxes may be reading it.
    await writeFileAtomic(path, content, { fsync: false });
    await Promise.all([chmod(path, 0o644), chmod(dirname(path), 0o755)]);
  }
  return {
    mounts: [{ from: folder, at: GATHERED }, ...live.map((name) => ({ from: `/etc/${name}`, at: `/etc/${name}` }))],
    links: [...files.keys()].map((name) => ({ at: `/etc/${name}`, target: `${GATHERED}/${name}` })),
  };
}
