export function inUtc(text) {
  const [, local] = text.match(/^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(Z|[+-]\d\d:\d\d)$/) ?? [];
  if (!new Date(`${local}Z`).toISOString().startsWith(local)) throw new Error("No such date.");
  return new Date(text).toISOString().replace(".000", "");
}

export const overlaps = (a, b) => inUtc(a.start) < inUtc(b.end) && inUtc(b.start) < inUtc(a.end);
