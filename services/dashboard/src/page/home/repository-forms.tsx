import { useOwnMachine } from "../api/me.ts";
import { Field, type Fields, Tick } from "../ui/forms.tsx";
import { Attachments, type GoalForm, GoalText } from "./goal-form.tsx";

/** A browser has no repository: the gateway reads one of its own machine, or is sent a bundle. */
const Repository = () =>
  useOwnMachine() ? (
    <Field label="Repository" hint="Its full path on this machine. Only what is committed counts.">
      <input name="folder" required spellCheck={false} placeholder="~/code/todo-api" />
    </Field>
  ) : (
    <Field
      label="Repository, as a git bundle"
      hint={
        <>
          Make it with <code>git bundle create work.bundle HEAD --branches</code>. The history is sent, and not kept.
        </>
      }
    >
      <input name="bundle" type="file" required />
    </Field>
  );

const Thread = ({ name, label }: { name: string; label: string }) => (
  <Field label={label} hint="Optional: its number on GitHub.">
    <input name={name} type="number" min={1} />
  </Field>
);

const sourceOf = ({ text }: Fields) => ({
  folder: text("folder") || undefined,
  text: text("text") || undefined,
  issue: Number(text("issue")) || undefined,
});

function FeatureFields() {
  const isHere = useOwnMachine();
  return (
    <>
      <Repository />
      <GoalText label="What should change?" example="Let users export their todos as CSV" required={!isHere} />
      {isHere && <Thread name="issue" label="Issue" />}
      <Attachments />
      <Tick name="yes">Take every recommendation, and ask me nothing</Tick>
      {isHere && <Tick name="open">Open a pull request when I deliver the result</Tick>}
      <Tick name="thorough">Thorough: three explorers, architects and reviewers. It costs more</Tick>
    </>
  );
}

export const feature: GoalForm = {
  kind: "feature",
  title: "Feature",
  purpose: "A change to your repository",
  budgetUsd: 20,
  Fields: FeatureFields,
  request: (fields) => ({
    kind: "feature",
    ...sourceOf(fields),
    yes: fields.text("yes") !== "",
    thorough: fields.text("thorough") !== "",
    openPullRequest: fields.text("open") !== "",
  }),
};

function ProofFields() {
  const isHere = useOwnMachine();
  return (
    <>
      <Repository />
      <GoalText label="What was asked for?" example="Export writes CSV as well as JSON" required={!isHere} />
      <div className="row">
        <Field label="Base" hint="By default the main branch.">
          <input name="base" spellCheck={false} />
        </Field>
        <Field label="Head" hint="By default HEAD.">
          <input name="head" spellCheck={false} />
        </Field>
      </div>
      {isHere && (
        <div className="row">
          <Thread name="pr" label="Pull request" />
          <Thread name="issue" label="Issue" />
        </div>
      )}
      <Attachments />
      <Tick name="fix">Go on to repair what fails</Tick>
    </>
  );
}

export const prove: GoalForm = {
  kind: "prove",
  title: "Proof",
  purpose: "The proof alone, for anyone's change",
  budgetUsd: 20,
  Fields: ProofFields,
  request: (fields) => ({
    kind: "prove",
    ...sourceOf(fields),
    base: fields.text("base") || undefined,
    head: fields.text("head") || undefined,
    pr: Number(fields.text("pr")) || undefined,
    fix: fields.text("fix") !== "",
  }),
};
