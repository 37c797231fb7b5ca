import type { StageDiff } from "@floorforge/contracts";
import parseDiff from "parse-diff";
import { useMemo } from "react";
import type { Stage } from "../live/story.ts";
import { CodeLines, type Line } from "../ui/code-lines.tsx";
import { Fold, useFirst } from "../ui/parts.tsx";
import { Loaded } from "../ui/states.tsx";
import { useStagePart } from "./use-stage-part.ts";

const OPEN_FILES = 8;

export const Diff = ({ stage }: { stage: Stage }) => (
  <Loaded query={useStagePart(stage, "diff")}>{(diff) => <Patch {...diff} />}</Loaded>
);

function linesOf({ chunks }: parseDiff.File): Line[] {
  return chunks.flatMap(({ content, changes }): Line[] => [
    { kind: "hunk", text: content },
    ...changes.map((change) => ({
      kind: change.type,
      text: change.content,
      number: change.type === "normal" ? change.ln2 : change.ln,
    })),
  ]);
}

export function Patch({ patch, clipped, lockFiles }: StageDiff) {
  const [files, more] = useFirst(
    useMemo(() => parseDiff(patch), [patch]),
    50,
  );
  return (
    <>
      {files.length === 0 && lockFiles.length === 0 && <p className="muted">No file has changed.</p>}
      <div className="folds">
        {files.map((file, index) => {
          const path = file.deleted ? file.from : file.to;
          const summary = (
            <>
              <code className="grow">{file.new || file.from === path ? path : `${file.from} → ${path}`}</code>
              <b data-tone="good">+{file.additions}</b>
              <b data-tone="bad">−{file.deletions}</b>
            </>
          );
          return (
            <Fold key={path} summary={summary} startsOpen={index < OPEN_FILES}>
              {file.chunks.length > 0 ? <CodeLines lines={linesOf(file)} /> : <p className="muted">No text changed.</p>}
            </Fold>
          );
        })}
      </div>
      {more}
      {clipped && <p className="muted">The rest of the diff is too long to show.</p>}
      {lockFiles.length > 0 && <p className="muted">Also changed: {lockFiles.join(", ")}</p>}
    </>
  );
}
