import { Link } from "wouter";
import { useOpenGoal } from "../goal/context.ts";
import { Result, StageSummary } from "../stage/stage-page.tsx";
import { Card, Fold } from "../ui/parts.tsx";
import { Empty } from "../ui/states.tsx";
import { skillHref } from "./api.ts";

/** The overview of a goal that forges a skill. */
export function SkillWork() {
  const { goal, story } = useOpenGoal();
  const trials = [...story.stages.values()].filter(({ task }) => task === "sandbox.skill");
  const open = goal.skillId && (
    <Link className="button primary" href={skillHref(goal.skillId)}>
      Open the skill
    </Link>
  );
  return (
    <Card title="Tests" aside={open}>
      {trials.length === 0 && <Empty title="No test has run yet">Each draft is tried on every example.</Empty>}
      <div className="folds">
        {trials.map((stage) => (
          <Fold key={stage.id} summary={<StageSummary stage={stage} />} startsOpen={stage === trials.at(-1)}>
            <Result stage={stage} />
          </Fold>
        ))}
      </div>
    </Card>
  );
}
