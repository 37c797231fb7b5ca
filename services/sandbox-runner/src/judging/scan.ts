import type { AddedLine } from "@floorforge/workspace";
import { findSecret } from "./secrets.ts";
import { findStub } from "./stubs.ts";

export type Finding = { path: string; line: number; kind: "stub" | "secret" | "conflict"; message: string };

const CONFLICT_MARKER = /^(<{7}|>{7})( \S|$)/;
const LINES_OF_CONTEXT = 40;

/** What must not land. Messages never quote the line, which may hold a secret. */
export function scanLines(lines: AddedLine[]): Finding[] {
  return lines.flatMap(({ path, line, text }, index) => {
    const nearby = (start: number, end: number) =>
      lines
        .slice(Math.max(0, start), end)
        .filter((other) => other.path === path && Math.abs(other.line - line) <= LINES_OF_CONTEXT)
        .map((other) => other.text);
    const messages = {
      conflict: CONFLICT_MARKER.test(text) ? "A merge conflict marker is left here. Resolve the conflict." : undefined,
      secret: findSecret(text, () => nearby(index + 1, index + 5)),
      stub: findStub(path, text, () => nearby(index - LINES_OF_CONTEXT, index), lines[index + 1]?.text),
    };
    return (["conflict", "secret", "stub"] as const).flatMap((kind) => {
      const message = messages[kind];
      return message ? [{ path, line, kind, message }] : [];
    });
  });
}
