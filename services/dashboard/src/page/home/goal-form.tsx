import type { GoalRequestInput, RepositoryGoalInput } from "@floorforge/contracts";
import type { ReactNode } from "react";
import { Field, type Fields } from "../ui/forms.tsx";

export type Wanted = Exclude<GoalRequestInput, { kind: "feature" | "prove" }> | RepositoryGoalInput;

export type GoalForm = {
  kind: string;
  title: string;
  purpose: string;
  budgetUsd: number;
  Fields(): ReactNode;
  request(fields: Fields): Wanted;
};

type GoalTextProps = { label: string; example: string; rows?: number; required?: boolean };

export const GoalText = ({ label, example, rows = 6, required = true }: GoalTextProps) => (
  <Field label={label}>
    <textarea name="text" rows={rows} required={required} placeholder={example} dir="auto" />
  </Field>
);

export const Attachments = () => (
  <Field label="Attachments" hint="Images, PDFs, sample data or further specifications: up to 10 files and 8 MB.">
    <input name="attachments" type="file" multiple />
  </Field>
);
