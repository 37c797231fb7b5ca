import { readFile } from "node:fs/promises";
import { Unavailable } from "../backend.ts";

export const INSTALL = "install the package bubblewrap (sudo apt-get install bubblewrap)";

const kernelSetting = async (name: string) =>
  (await readFile(`/proc/sys/${name.replaceAll(".", "/")}`, "utf8").catch(() => "")).trim();

/** Finds out why an installed bubblewrap could not start a sandbox. */
export async function explainFailure(bwrap: string, complaint: string, read = kernelSetting): Promise<Unavailable> {
  if ((await read("kernel.apparmor_restrict_unprivileged_userns")) === "1") {
    const profile = `abi <abi/4.0>, profile floorforge-bwrap "${bwrap}" flags=(unconfined) { userns, }`;
    const file = "/etc/apparmor.d/floorforge-bwrap";
    return new Unavailable(
      "AppArmor blocks the user namespaces that bubblewrap needs, as on Ubuntu 24.04",
      `echo '${profile}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`,
    );
  }
  const switches = { "kernel.unprivileged_userns_clone": 1, "user.max_user_namespaces": 15_000 };
  for (const [name, value] of Object.entries(switches)) {
    if ((await read(name)) !== "0") continue;
    return new Unavailable("user namespaces, which bubblewrap needs, are off", `sudo sysctl -w ${name}=${value}`);
  }
  return new Unavailable(
    `bubblewrap cannot start a sandbox (${complaint.replaceAll("\n", "; ")})`,
    "allow user namespaces and install util-linux; inside a container, use Docker",
  );
}
