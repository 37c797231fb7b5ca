import type { Choice } from "@floorforge/contracts";
import { forecastSentence } from "@floorforge/contracts/forecast-words";
import { useMayChange } from "../api/me.ts";
import { useCommand, usePlan } from "../api/queries.ts";
import { Badge } from "../ui/badges.tsx";
import { useDraft } from "../ui/drafts.ts";
import { capitalised } from "../ui/format.ts";
import { Field, Form } from "../ui/forms.tsx";
import { Markdown, MarkdownArtifact, Phrase } from "../ui/markdown.tsx";
import { Fold } from "../ui/parts.tsx";
import { Failure } from "../ui/states.tsx";
import { useDraftName, useOpenGoal } from "./context.ts";
import { PlanChanges } from "./plan-changes.tsx";

/** Feedback that has been typed and not sent. No button drops it. */
const useFeedback = () => useDraft(useDraftName("feedback")).feedback?.trim() || undefined;

export function Choices({ choices }: { choices: Choice[] }) {
  const { goal, story } = useOpenGoal();
  const command = useCommand(goal.id);
  const mayChange = useMayChange(goal);
  const feedback = useFeedback();
  const blueprints = [...story.stages.values()].flatMap(({ result }) => result?.blueprint ?? []);
  return (
    <>
      <ul className="choices">
        {choices.map(({ id, title, summary, recommended, details }) => (
          <li key={id} className="card">
            <header className="row spread">
              <h2>
                {capitalised(id)}: <Phrase text={title} />
              </h2>
              {recommended && <Badge text="Recommended" tone="good" />}
            </header>
            <Markdown text={summary} />
            <PlanChanges plans={blueprints.filter(({ approach }) => approach === id).map(({ plan }) => plan)} />
            {details && (
              <Fold summary="The whole blueprint">
                <MarkdownArtifact goalId={goal.id} artifact={details} />
              </Fold>
            )}
            {mayChange && (
              <button
                type="button"
                className={recommended ? "primary" : undefined}
                disabled={command.isPending}
                onClick={() => command.mutate({ name: "answers", round: goal.round, choice: id, feedback })}
              >
                {feedback ? `Revise “${id}” with my feedback` : `Build “${id}”`}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Failure error={command.error} />
      {mayChange && <Feedback />}
    </>
  );
}

export function Approval() {
  const { goal, story } = useOpenGoal();
  const command = useCommand(goal.id);
  const mayChange = useMayChange(goal);
  const feedback = useFeedback();
  const floors = usePlan(goal).data?.floors ?? [];
  const plans = story.events.filter(({ type }) => type === "goal.planned").map(({ data }) => String(data?.plan));
  return (
    <>
      <PlanChanges plans={plans} />
      <ol className="choices">
        {floors.map(({ id, title, description, acceptance }) => (
          <li key={id} className="card">
            <h2>
              <Phrase text={title} />
            </h2>
            <Markdown text={description} />
            <ul className="bullets muted">
              {acceptance.map(({ text, proof }) => (
                <li key={text}>
                  <Phrase text={proof === "real" ? text : `${text} (${proof})`} />
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
      {goal.forecast && <p>{forecastSentence(goal.forecast, goal.budgetUsd)}</p>}
      {mayChange && (
        <>
          <Form
            sending={command}
            onSubmit={() => command.mutate({ name: "answers", round: goal.round, approve: true })}
          >
            <div className="row">
              <button type="submit" className="primary" disabled={feedback !== undefined}>
                Approve
              </button>
              {feedback && <small>Send your feedback first, or erase it.</small>}
            </div>
          </Form>
          <Feedback />
        </>
      )}
    </>
  );
}

function Feedback() {
  const { goal } = useOpenGoal();
  const command = useCommand(goal.id);
  const draft = useDraftName("feedback");
  return (
    <Fold summary="Ask for changes" startsOpen={useFeedback() !== undefined}>
      <Form
        draft={draft}
        sending={command}
        onSubmit={({ text }) => command.mutate({ name: "answers", round: goal.round, feedback: text("feedback") })}
      >
        <Field label="What should change?">
          <textarea name="feedback" rows={3} required dir="auto" />
        </Field>
        <div className="row">
          <button type="submit">Send it back</button>
        </div>
      </Form>
    </Fold>
  );
}
