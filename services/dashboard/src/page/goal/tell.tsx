import { hasResult, isActive } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import { useRevision } from "../api/local.ts";
import { BudgetField, Field, Form } from "../ui/forms.tsx";
import { useOpenGoal } from "./context.ts";

export const takesMessages = ({ kind, status, planOnly }: Goal): boolean =>
  (kind === "build" || kind === "feature") && !planOnly && (isActive(status) || hasResult(status));

export function TellForm({ close }: { close(): void }) {
  const { goal } = useOpenGoal();
  const command = useRevision(goal.id);
  return (
    <Form
      draft={`message ${goal.id} ${goal.messages?.length}`}
      sending={command}
      onSubmit={({ text }) =>
        command.mutate(
          { name: "messages", text: text("message"), budgetUsd: Number(text("budget")) },
          { onSuccess: close },
        )
      }
    >
      <Field label="Your message" hint="It joins your words as it stands, and Elira says what it changes.">
        <textarea name="message" rows={4} required dir="auto" />
      </Field>
      <BudgetField label="The goal's whole budget in US$" amount={goal.budgetUsd} />
      <div className="row end">
        <button type="button" onClick={close}>
          Close
        </button>
        <button type="submit" className="primary">
          Send the message
        </button>
      </div>
    </Form>
  );
}
