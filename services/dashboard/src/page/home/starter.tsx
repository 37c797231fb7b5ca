import { newIdempotencyKey, Refusal } from "@floorforge/client";
import { useMutation } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { api } from "../api/gateway.ts";
import { keepNotes } from "../api/notes.ts";
import { goalHref } from "../goal/context.ts";
import { draftOf, setDraft } from "../ui/drafts.ts";
import { BudgetField, Form } from "../ui/forms.tsx";
import { readAttachments } from "./attachments.ts";
import type { GoalForm, Wanted } from "./goal-form.tsx";

const DRAFT = "new goal";

const goalInTheWay = (error: unknown) => (error instanceof Refusal ? error.goalId : undefined);

async function send(request: Wanted, bundle: File | undefined, key: string) {
  if (request.kind !== "feature" && request.kind !== "prove") return api.submit(request, key);
  return keepNotes(await api.submitRepository({ ...request, bundle: bundle && (await api.upload(bundle)).id }, key));
}

/** The draft keeps its key, so that sending again after a lost answer does not start, and pay for, a second goal. */
async function submit({ files, bundleFile, ...asked }: Wanted & { files: File[]; bundleFile: File | undefined }) {
  const request = { ...asked, ...(files.length > 0 && { attachments: await readAttachments(files) }) };
  const { key = newIdempotencyKey(), ...typed } = draftOf(DRAFT);
  setDraft(DRAFT, { ...typed, key });
  try {
    const goal = await send(request, bundleFile, key);
    setDraft(DRAFT, {});
    return goal;
  } catch (error) {
    if (goalInTheWay(error)) setDraft(DRAFT, typed);
    throw error;
  }
}

export function Starter({ form }: { form: GoalForm }) {
  const [, navigate] = useLocation();
  const start = useMutation({ mutationFn: submit, onSuccess: ({ id }) => navigate(goalHref(id)) });
  const started = goalInTheWay(start.error);
  return (
    <Form
      draft={DRAFT}
      sending={{ isPending: start.isPending, error: started ? null : start.error }}
      onSubmit={(fields) =>
        start.mutate({
          ...form.request(fields),
          files: fields.files("attachments"),
          bundleFile: fields.files("bundle")[0],
          budgetUsd: Number(fields.text("budget")),
        })
      }
    >
      <form.Fields />
      <div className="row spread bottom">
        <BudgetField key={form.kind} amount={form.budgetUsd} />
        <button type="submit" className="primary">
          Start
        </button>
      </div>
      {started && (
        <p className="callout" data-tone="attention" role="alert">
          Your earlier try did start, with the text and budget that it had then.{" "}
          <Link href={goalHref(started)}>Open that goal</Link> to follow or cancel it, or press Start for a second one.
        </p>
      )}
    </Form>
  );
}
