import { fixTargets, goalPath, hasResult, isActive } from "@floorforge/client";
import { Ban, Download, MessageSquare, Pause, Wrench } from "lucide-react";
import { useRevision } from "../api/local.ts";
import { useMayChange } from "../api/me.ts";
import { useCommand } from "../api/queries.ts";
import { BudgetField, DialogButton, Field, Form } from "../ui/forms.tsx";
import { Failure } from "../ui/states.tsx";
import { useDraftName, useOpenGoal } from "./context.ts";
import { TellForm, takesMessages } from "./tell.tsx";

type Closing = { close(): void };

export function Actions() {
  const { goal } = useOpenGoal();
  const pause = useCommand(goal.id);
  const mayChange = useMayChange(goal);
  return (
    <div className="row actions">
      {mayChange && goal.status === "running" && (
        <button type="button" onClick={() => pause.mutate({ name: "pause" })}>
          <Pause /> Pause
        </button>
      )}
      {mayChange && isActive(goal.status) && (
        <DialogButton icon={Ban} label="Cancel" title="Cancel this goal?">
          {(close) => <CancelForm close={close} />}
        </DialogButton>
      )}
      {mayChange && takesMessages(goal) && (
        <DialogButton icon={MessageSquare} label="Tell" title="Correct or add to the goal">
          {(close) => <TellForm close={close} />}
        </DialogButton>
      )}
      {mayChange && fixTargets(goal).length > 0 && (
        <DialogButton icon={Wrench} label="Ask for a fix" title="Ask for a fix">
          {(close) => <FixForm close={close} />}
        </DialogButton>
      )}
      {(hasResult(goal.status) || goal.floors.some(({ status }) => status === "live")) && goal.trunk && (
        <a className="button primary" href={goalPath(goal.id, "/archive")} download>
          <Download /> Download
        </a>
      )}
      <Failure error={pause.error} />
    </div>
  );
}

function CancelForm({ close }: Closing) {
  const command = useCommand(useOpenGoal().goal.id);
  return (
    <Form sending={command} onSubmit={() => command.mutate({ name: "cancel" }, { onSuccess: close })}>
      <p>
        Work in progress stops for good, and floors that are live stay. During a fix, only the fix is dropped. To stop
        only for now, pause it.
      </p>
      <div className="row end">
        <button type="button" onClick={close}>
          Keep it
        </button>
        <button type="submit" className="danger">
          Cancel the goal
        </button>
      </div>
    </Form>
  );
}

function FixForm({ close }: Closing) {
  const { goal } = useOpenGoal();
  const command = useRevision(goal.id);
  const floors = fixTargets(goal);
  const onScreen = floors.find(({ id }) => location.pathname.split("/")[4] === encodeURIComponent(id));
  const suggested = onScreen ?? floors.find(({ status }) => status === "blocked");
  return (
    <Form
      draft={useDraftName("fix")}
      sending={command}
      onSubmit={({ text }) =>
        command.mutate(
          {
            name: "fix",
            floor: text("floor"),
            problem: text("problem") || undefined,
            budgetUsd: Number(text("budget")),
          },
          { onSuccess: close },
        )
      }
    >
      <Field label="Floor">
        <select name="floor" defaultValue={suggested?.id}>
          {floors.map(({ id, title, status }) => (
            <option key={id} value={id}>
              {title} ({status})
            </option>
          ))}
        </select>
      </Field>
      <Field label="What is wrong?" hint="It becomes a new check. Leave it empty to try a blocked floor again.">
        <textarea name="problem" rows={4} />
      </Field>
      <BudgetField label="The goal's whole budget in US$" amount={goal.budgetUsd} />
      <div className="row end">
        <button type="button" onClick={close}>
          Close
        </button>
        <button type="submit" className="primary">
          Start the fix
        </button>
      </div>
    </Form>
  );
}
