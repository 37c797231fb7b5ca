import { openSync, readdirSync, readFileSync } from "node:fs";

const O_CLOEXEC = 0o2000000;

function survivesExec(descriptor: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, "utf8"))?.[1];
    return (Number.parseInt(flags ?? "0", 8) & O_CLOEXEC) === 0;
  } catch {
    // It was the listing's own descriptor, and is closed by now.
    return false;
  }
}

let covers: (number | "ignore")[] | undefined;

/**
 * `stdio` entries from `first` on. Whatever started the runner may have left descriptors open in it, which Node and
 * bubblewrap would both pass on. These put /dev/null in their place.
 */
export function coverDescriptors(first: number): (number | "ignore")[] {
  if (!covers) {
    const inherited = readdirSync("/proc/self/fd").map(Number).filter(survivesExec);
    const nothing = openSync("/dev/null", "r");
    covers = Array.from({ length: Math.max(...inherited, 0) + 1 }, (_, at) =>
      inherited.includes(at) ? nothing : "ignore",
    );
  }
  return covers.slice(first);
}
