import { goalPath, hasResult } from "@floorforge/client";
import type { LocalPlace } from "@floorforge/contracts";
import { Download, FolderInput, MessagesSquare, RefreshCw } from "lucide-react";
import { useLocation } from "wouter";
import { useLocalCommand, useLocalPlace } from "../api/local.ts";
import { BudgetField, DialogButton, Field, Form } from "../ui/forms.tsx";
import { Card, Output } from "../ui/parts.tsx";
import { Failure } from "../ui/states.tsx";
import { goalHref, useOpenGoal } from "./context.ts";

/** How an ended goal's work gets to the user's folder or repository, and their work back to the goal. */
export function Result() {
  const { goal } = useOpenGoal();
  const { id, base, trunk, status, planOnly } = goal;
  const place = useLocalPlace(goal);
  if (!trunk || trunk === base || planOnly || !hasResult(status)) return null;
  const patch = base && (
    <a className="button" href={goalPath(id, "/patch")} download>
      <Download /> Patch
    </a>
  );
  if (place)
    return (
      <Card title={base ? "Your repository" : "Your folder"} aside={patch}>
        <OnThisMachine {...place} />
      </Card>
    );
  if (!base) return null;
  return (
    <Card title="Get the branch" aside={patch}>
      <p>This puts the proven work on a branch of your repository, and leaves your checkout as it is.</p>
      <Output text={`floorforge resume ${id} --out .`} />
      <p className="muted">
        Run it in the repository. Or give the patch to <code>git apply</code>.
      </p>
    </Card>
  );
}

function OnThisMachine({ folder, branch, pullRequest }: LocalPlace) {
  const { goal } = useOpenGoal();
  const command = useLocalCommand(goal.id);
  const [, navigate] = useLocation();
  const busy = command.isPending;
  return (
    <>
      <Output text={[folder, branch && `Branch: ${branch}`, pullRequest].filter(Boolean).join("\n")} />
      <div className="row">
        <button type="button" disabled={busy} onClick={() => command.mutate({ name: "deliver" })}>
          <FolderInput /> Deliver
        </button>
        {(goal.kind === "build" || goal.kind === "feature") && (
          <DialogButton icon={RefreshCw} label="Update" title="Prove it again, with your own edits">
            {(close) => <UpdateForm close={close} />}
          </DialogButton>
        )}
        {pullRequest && (
          <button
            type="button"
            disabled={busy}
            onClick={() => command.mutate({ name: "revise" }, { onSuccess: ({ id }) => navigate(goalHref(id)) })}
          >
            <MessagesSquare /> Answer the review
          </button>
        )}
      </div>
      <Failure error={command.error} />
    </>
  );
}

function UpdateForm({ close }: { close(): void }) {
  const { goal } = useOpenGoal();
  const command = useLocalCommand(goal.id);
  return (
    <Form
      sending={command}
      onSubmit={({ text }) =>
        command.mutate(
          { name: "update", onto: text("onto") || undefined, budgetUsd: Number(text("budget")) },
          { onSuccess: close },
        )
      }
    >
      <p>Every check runs on what you have made of the result, and what that breaks is repaired around your change.</p>
      {goal.base && (
        <Field label="Base to merge" hint="Optional: a branch that has moved on, such as origin/main.">
          <input name="onto" spellCheck={false} />
        </Field>
      )}
      <BudgetField label="The goal's whole budget in US$" amount={goal.budgetUsd} />
      <div className="row end">
        <button type="button" onClick={close}>
          Close
        </button>
        <button type="submit" className="primary">
          Start the update
        </button>
      </div>
    </Form>
  );
}
