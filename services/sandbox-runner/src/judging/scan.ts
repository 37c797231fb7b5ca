import { findSecret, LINES_BELOW } from "@floorforge/contracts/secrets";
import type { AddedLine } from "@floorforge/workspace";
import { findStub } from "./stubs.ts";

export type Finding = { path: string; line: number; kind: "stub" | "secret" | "conflict"; message: string };

const CONFLICT_MARKER = /^(<{7}|>{7})( \S|$)/;
const LINES_OF_CONTEXT = 40;

/** What must not land, up to `most` findings, in all files but `skipped`. Only a batch and its context are held. */
export async function scanLines(
  batches: AsyncIterable<AddedLine[]> | Iterable<AddedLine[]>,
  most: number,
  skipped = new Set<string>(),
): Promise<Finding[]> {
  const findings: Finding[] = [];
  let lines: AddedLine[] = [];
  let next = 0;
  const scanUpTo = (end: number) => {
    for (; next < end && findings.length < most; next++) findings.push(...findingsAt(lines, next));
  };
  for await (const batch of batches) {
    const dropped = Math.max(0, next - LINES_OF_CONTEXT);
    lines = lines.slice(dropped).concat(batch.filter(({ path }) => !skipped.has(path)));
    next -= dropped;
    scanUpTo(lines.length - LINES_BELOW);
    if (findings.length >= most) break;
  }
  scanUpTo(lines.length);
  return findings;
}

/** Messages never quote the line, which may hold a secret. */
function findingsAt(lines: AddedLine[], index: number): Finding[] {
  const { path, line, text } = lines[index] as AddedLine;
  const nearby = (start: number, end: number) =>
    lines
      .slice(Math.max(0, start), end)
      .filter((other) => other.path === path && Math.abs(other.line - line) <= LINES_OF_CONTEXT)
      .map((other) => other.text);
  const found: Finding[] = [];
  const report = (kind: Finding["kind"], message: string | undefined) =>
    message && found.push({ path, line, kind, message });
  if (CONFLICT_MARKER.test(text)) report("conflict", "A merge conflict marker is left here. Resolve the conflict.");
  report(
    "secret",
    findSecret(text, () => nearby(index + 1, index + 1 + LINES_BELOW)),
  );
  report(
    "stub",
    findStub(path, text, () => nearby(index - LINES_OF_CONTEXT, index), lines[index + 1]?.text),
  );
  return found;
}
