import { Link } from "wouter";
import { goalHref, useOpenGoal } from "../goal/context.ts";
import type { Stage } from "../live/story.ts";
import { Agent } from "../ui/badges.tsx";
import { activityOf, ownerOf } from "../ui/words.ts";

export function StageLink({ stage: { id, task, floor } }: { stage: Stage }) {
  const { goal } = useOpenGoal();
  return (
    <Link href={goalHref(goal.id, "stages", id)}>
      <Agent name={ownerOf(task)} /> {activityOf(task)}
      {floor && <span className="muted"> · {floor}</span>}
    </Link>
  );
}
