import { isActive } from "@floorforge/client";
import type { Said } from "@floorforge/contracts";
import { Link } from "wouter";
import { useNotes } from "../api/notes.ts";
import { Phrase } from "../ui/markdown.tsx";
import { Card, Prose } from "../ui/parts.tsx";
import { goalHref, useOpenGoal } from "./context.ts";

/** A goal can be met though its latest fix did nothing. */
export function UnchangedFix() {
  const { goal } = useOpenGoal();
  const fixed = goal.floors.filter(({ history }) => history);
  const floor = fixed.toSorted((a, b) => (a.endedAt ?? "").localeCompare(b.endedAt ?? "")).at(-1);
  const fix = floor?.history?.at(-1);
  if (!floor || fix?.ending !== "unchanged" || isActive(goal.status)) return null;
  return (
    <section className="callout stack" data-tone="attention" aria-label="The fix changed nothing">
      <b>
        Your fix of{" "}
        <Link href={goalHref(goal.id, "floors", floor.id)}>
          <Phrase text={floor.title} />
        </Link>{" "}
        changed nothing
      </b>
      {fix.problem && <Prose text={`You said: ${fix.problem}`} />}
      {fix.reason && <Prose text={fix.reason} />}
      <p>Ask again with an example: what you did, what happened, and what should have.</p>
    </section>
  );
}

export function Notes() {
  const notes = useNotes(useOpenGoal().goal.id);
  if (!notes) return null;
  return (
    <section className="callout" data-tone="quiet" aria-label="What was done on this machine" aria-live="polite">
      <Prose text={notes} />
    </section>
  );
}

export function YourWords() {
  const { story } = useOpenGoal();
  const events = story.events.flatMap(({ seq, type, data }) => {
    if (type === "goal.steered") return { seq, about: "Elira's decision", text: String(data?.decision) };
    return data?.said ? { seq, ...(data.said as Said) } : [];
  });
  if (events.length === 0) return null;
  return (
    <Card title="Your answers and feedback">
      {events.map(({ seq, about, text }) => (
        <div key={seq} className="review">
          <small>{about}</small>
          <Prose text={text} />
        </div>
      ))}
    </Card>
  );
}
