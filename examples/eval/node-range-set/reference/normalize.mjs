export function normalize(ranges) {
  const merged = [];
  for (const [from, to] of [...ranges].sort((a, b) => a[0] - b[0])) {
    if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from > to) throw new RangeError("Wrong range.");
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}
