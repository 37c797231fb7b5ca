type Entry = { name: string; paths: string[] };

const isFolder = ({ name }: Entry) => name === "" || name.endsWith("/");

function childrenOf({ name, paths }: Entry): Entry[] {
  const groups = Map.groupBy(paths, (path) => path.slice(0, path.indexOf("/", name.length) + 1 || undefined));
  return [...groups].map(([child, within]) => ({ name: child, paths: within }));
}

/** The entries of the deepest folder that holds all of these. */
function topOf(folder: Entry): Entry[] {
  const children = childrenOf(folder);
  const [only] = children;
  return only && children.length === 1 && isFolder(only) ? topOf(only) : children;
}

/**
 * Lists paths in at most `limit` entries. Folders are opened level by level, those with the fewest entries first; the
 * rest show their counts, so that one large folder hides nothing else.
 */
export function outline(paths: string[], limit: number, describeFile = (path: string) => path): string[] {
  let level = topOf({ name: "", paths });
  const shown = new Set(level);
  while (level.length > 0) {
    const folders = level.filter(isFolder).map((folder) => ({ folder, children: childrenOf(folder) }));
    level = [];
    for (const { folder, children } of folders.sort((a, b) => a.children.length - b.children.length)) {
      if (shown.size - 1 + children.length > limit) break;
      shown.delete(folder);
      for (const child of children) shown.add(child);
      level.push(...children);
    }
  }
  const foldersFirst = [...shown].sort((a, b) => Number(isFolder(b)) - Number(isFolder(a)));
  const lines = foldersFirst
    .slice(0, limit)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((entry) => (isFolder(entry) ? `${entry.name} (files: ${entry.paths.length})` : describeFile(entry.name)));
  return shown.size > limit ? [...lines, `[and ${shown.size - limit} more beside these]`] : lines;
}
