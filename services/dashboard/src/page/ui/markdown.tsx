import { lazy, Suspense } from "react";
import { useTextArtifact } from "../api/queries.ts";
import { Prose } from "./parts.tsx";
import { Loaded } from "./states.tsx";

const MarkdownView = lazy(() => import("./markdown-view.tsx"));
const FRONT_MATTER = /^---\r?\n[\s\S]*?\r?\n---\r?\n/;

export const Markdown = ({ text }: { text: string }) => (
  <Suspense fallback={<Prose text={text} />}>
    <MarkdownView text={text.replace(FRONT_MATTER, "")} />
  </Suspense>
);

export const MarkdownArtifact = ({ goalId, artifact }: { goalId: string; artifact: string }) => (
  <Loaded query={useTextArtifact(goalId, artifact)}>{(text) => text && <Markdown text={text} />}</Loaded>
);
