import type { GoalEvent } from "@floorforge/contracts";
import { useDeferredValue, useMemo, useState } from "react";
import { Link } from "wouter";
import { Agent } from "../ui/badges.tsx";
import { count } from "../ui/format.ts";
import { Card, useFirst } from "../ui/parts.tsx";
import { Empty } from "../ui/states.tsx";
import { activityOf, ownerOf, stageLabel } from "../ui/words.ts";
import { goalHref, useOpenGoal } from "./context.ts";

const ROUTINE = ["stage.queued", "stage.started", "model.replied", "tool.called", "sandbox.egress"];
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

export const isMilestone = ({ type }: GoalEvent): boolean => !ROUTINE.includes(type);

function EventLine({ event: { at, type, task, floor, stage, message } }: { event: GoalEvent }) {
  const { goal, story } = useOpenGoal();
  const finished = type === "stage.finished" && stage ? story.stages.get(stage) : undefined;
  const verdict = finished && stageLabel(finished);
  const detail = finished ? (finished.reason ?? finished.result?.summary) : message;
  return (
    <li data-type={type}>
      <time dateTime={at}>{TIME.format(Date.parse(at))}</time>
      <div>
        {task && stage && (
          <Link href={goalHref(goal.id, "stages", stage)}>
            <Agent name={ownerOf(task)} /> {activityOf(task)}
            {floor && <span className="muted"> · {floor}</span>}
          </Link>
        )}{" "}
        {verdict && <b data-tone={verdict.tone}>{verdict.text}</b>}{" "}
        {detail && verdict?.tone !== "good" && <span className={task ? "muted" : undefined}>{detail}</span>}
      </div>
    </li>
  );
}

export const EventList = ({ events }: { events: GoalEvent[] }) => (
  <ol className="events">
    {events.map((event) => (
      <EventLine key={event.seq} event={event} />
    ))}
  </ol>
);

export function Activity() {
  const { events } = useOpenGoal().story;
  const [typed, setTyped] = useState("");
  const wanted = useDeferredValue(typed).trim().toLowerCase();
  const matching = useMemo(() => {
    const matches = ({ message, task = "", floor = "" }: GoalEvent) =>
      `${task} ${floor} ${message}`.toLowerCase().includes(wanted);
    return events.filter(matches).reverse();
  }, [events, wanted]);
  const [shown, more] = useFirst(matching, 150);
  const filter = (
    <input
      type="search"
      aria-label="Filter the events"
      placeholder="Filter by text, floor or agent"
      onChange={(event) => setTyped(event.target.value)}
    />
  );
  return (
    <Card title={count(matching.length, "event")} aside={filter}>
      {wanted && matching.length === 0 ? <Empty title="No event matches" /> : <EventList events={shown} />}
      {more}
    </Card>
  );
}
