import { dirname } from "node:path";
import { ROOT } from "../box/supervisor.ts";
import { hardProcessCap, MB, SHARED_MEMORY_MB } from "../limits.ts";
import type { Limits } from "../settings.ts";
import type { HostView, Mount } from "./host-view.ts";

export const NOBODY = 65534;
export const isRoot = process.getuid?.() === 0;
/** The relay talks on this descriptor, and the inner bubblewrap reports the first process's id on the next. */
export const RELAY_FD = 3;
export const INFO_FD = 4;

export type Installation = { bwrap: string; view: HostView; limits: Limits; canForbidNesting: boolean };
export type Layout = { relay?: string | undefined; overlays?: readonly string[]; writable?: string; extraMb?: number };

const STAGE = "/.stage";
const sizedTmpfs = (path: string, mb: number) => ["--perms", "1777", "--size", `${mb * MB}`, "--tmpfs", path];

/**
 * Two bubblewraps, one in the other. The outer one gathers the host's folders while it can still reach them, makes the
 * tmpfs that bounds an overlay, and owns the loopback. The inner one runs unprivileged and isolates the command.
 */
export function bubblewrapArguments(installation: Installation, layout: Layout, command: readonly string[]): string[] {
  return [...outer(installation, layout), ...inner(installation, layout), ...command];
}

function outer({ view, limits }: Installation, { relay, overlays = [], writable, extraMb = 0 }: Layout): string[] {
  const withRelay = `"$0" -e "$1" <&${RELAY_FD} >&${RELAY_FD} ${INFO_FD}>&- & shift; exec "$@" ${RELAY_FD}>&-`;
  return [
    ...(isRoot ? [] : ["--unshare-user"]),
    ...["--unshare-net", "--die-with-parent", "--clearenv", "--setenv", "PATH", view.path],
    // The inner bubblewrap may mount a /proc only where a whole one is in view.
    ...["--bind", "/proc", "/proc", "--dev", "/dev", "--dir", "/tmp"],
    ...viewArguments(view, (mount) => mount.from),
    ...["--dir", STAGE],
    ...(writable ? ["--bind", writable, `${STAGE}/disk`] : sizedTmpfs(`${STAGE}/disk`, limits.diskMb + extraMb)),
    ...(overlays.length > 0
      ? ["upper", "work"].flatMap((name) => ["--perms", "0777", "--dir", `${STAGE}/disk/${name}`])
      : []),
    ...overlays.flatMap((folder, index) => ["--ro-bind", folder, `${STAGE}/layer${index}`]),
    ...["--chdir", "/", "--"],
    // Root in a user namespace is still root towards the host's files, so become a real user first.
    ...(isRoot ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "--inh-caps=-all"] : []),
    ...(relay ? ["sh", "-c", withRelay, view.node, relay] : []),
  ];
}

function inner({ bwrap, view, limits, canForbidNesting }: Installation, { overlays = [] }: Layout): string[] {
  const sources = overlays.flatMap((_, index) => ["--overlay-src", `${STAGE}/layer${index}`]);
  return [
    ...[bwrap, "--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
    ...(canForbidNesting ? ["--disable-userns"] : []),
    ...["--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--cap-drop", "ALL"],
    ...["--as-pid-1", "--new-session", "--die-with-parent", "--info-fd", `${INFO_FD}`],
    ...sizedTmpfs("/tmp", limits.diskMb),
    ...viewArguments(gathered(view), (mount) => mount.at),
    ...["--proc", "/proc", "--dev", "/dev", ...sizedTmpfs("/dev/shm", SHARED_MEMORY_MB)],
    ...(overlays.length > 0
      ? [...sources, "--overlay", `${STAGE}/disk/upper`, `${STAGE}/disk/work`, ROOT]
      : ["--bind", `${STAGE}/disk`, ROOT]),
    ...["--remount-ro", "/dev", "--remount-ro", "/"],
    // Set in here, the count is this sandbox's own.
    ...["--", "prlimit", `--nproc=${hardProcessCap(limits)}`],
  ];
}

/** The outer bubblewrap's /etc holds only what is shown, so one mount brings it all. Each further one slows the next. */
const gathered = (view: HostView): HostView => ({
  ...view,
  mounts: [...view.mounts.filter(outsideEtc), { from: "/etc", at: "/etc" }],
  links: view.links.filter(outsideEtc),
});

const outsideEtc = ({ at }: { at: string }) => !at.startsWith("/etc/");

function viewArguments({ mounts, links }: HostView, source: (mount: Mount) => string | null): string[] {
  const mounted = mounts.flatMap((mount) => {
    const from = source(mount);
    // Folders that bubblewrap makes by itself may be closed to everyone but their owner.
    return [...["--dir", dirname(mount.at)], ...(from ? ["--ro-bind", from, mount.at] : ["--tmpfs", mount.at])];
  });
  return [...mounted, ...links.flatMap(({ at, target }) => ["--dir", dirname(at), "--symlink", target, at])];
}
