import { isActive } from "@floorforge/client";
import { Link } from "wouter";
import { usePlan } from "../api/queries.ts";
import { Document, Rounds } from "../doc/document.tsx";
import { isOpen } from "../live/story.ts";
import { SkillWork } from "../skills/skill-work.tsx";
import { StageLink } from "../stage/stage-link.tsx";
import { duration } from "../ui/format.ts";
import { Markdown, MarkdownArtifact } from "../ui/markdown.tsx";
import { Card, Fold, Output } from "../ui/parts.tsx";
import { Empty } from "../ui/states.tsx";
import { EventList, isMilestone } from "./activity.tsx";
import { goalHref, useClock, useOpenGoal } from "./context.ts";
import { Floors } from "./floors.tsx";
import { YourWords } from "./notices.tsx";
import { Preview } from "./preview.tsx";
import { Proof } from "./proof.tsx";
import { Result } from "./result.tsx";

const LATEST = 9;

export function Overview() {
  const { goal, story } = useOpenGoal();
  const latest = story.events.filter(isMilestone).slice(-LATEST).reverse();
  return (
    <div className="columns">
      <div className="stack">
        <Proof />
        <Result />
        <Work />
      </div>
      <div className="stack">
        {goal.status === "running" && <AtWork />}
        {goal.status === "met" && !goal.planOnly && goal.howToRun && (
          <Card title="How to run it">
            <Output text={goal.howToRun} />
            <Preview />
          </Card>
        )}
        <YourWords />
        <Card title="Latest" aside={<Link href={goalHref(goal.id, "activity")}>All activity</Link>}>
          <EventList events={latest} />
        </Card>
      </div>
    </div>
  );
}

function Work() {
  const { goal } = useOpenGoal();
  switch (goal.kind) {
    case "doc":
      return <Document />;
    case "skill":
      return <SkillWork />;
    case "ask":
      return <Answer />;
    case "solo":
      return <Empty title="David alone">A baseline for an evaluation, with no floors, checks or receipt.</Empty>;
    default:
      return <Building />;
  }
}

function Answer() {
  const { answer } = useOpenGoal().goal;
  return <Card title="Answer">{answer ? <Markdown text={answer} /> : <Empty title="No answer yet" />}</Card>;
}

function Building() {
  const { goal } = useOpenGoal();
  const plan = usePlan(goal).data;
  return (
    <>
      <Card title="Floors">
        {goal.floors.length > 0 ? (
          <Floors />
        ) : (
          <Empty title={isActive(goal.status) ? "No floors yet" : "No floors"}>
            {isActive(goal.status) ? "They appear here once Elira has a plan." : "The goal ended before it had a plan."}
          </Empty>
        )}
      </Card>
      {plan?.summary && (
        <Card title="The plan">
          <Markdown text={plan.summary} />
          {plan.requiredKeys.length > 0 && <p>You must supply: {plan.requiredKeys.join(", ")}</p>}
        </Card>
      )}
      {goal.papers && (
        <Card title="Papers">
          <div className="folds">
            {Object.entries(goal.papers).map(([name, artifact]) => (
              <Fold key={name} summary={name}>
                <MarkdownArtifact goalId={goal.id} artifact={artifact} />
              </Fold>
            ))}
          </div>
        </Card>
      )}
      <Rounds />
    </>
  );
}

function AtWork() {
  const { story } = useOpenGoal();
  const clock = useClock();
  const open = [...story.stages.values()].filter(isOpen);
  return (
    <Card title="At work now">
      <ul className="at-work">
        {open.map((stage) => (
          <li key={stage.id}>
            <StageLink stage={stage} />
            <span className="muted number">{stage.state === "queued" ? "queued" : duration(clock - stage.from)}</span>
            {stage.latest && <code className="clip muted">{stage.latest}</code>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
