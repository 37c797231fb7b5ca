import { Check, CircleAlert, CircleSmall, LoaderCircle, X } from "lucide-react";
import { capitalised } from "./format.ts";
import type { Label } from "./words.ts";

const ICONS = { good: Check, bad: X, busy: LoaderCircle, attention: CircleAlert, quiet: CircleSmall };

export function Badge({ text, tone }: Label) {
  const Icon = ICONS[tone];
  return (
    <span className="badge" data-tone={tone}>
      <Icon />
      {text}
    </span>
  );
}

export const Agent = ({ name }: { name: string }) => (
  <span className="agent" data-agent={name}>
    {capitalised(name)}
  </span>
);

export const Meter = ({ share, agent }: { share: number; agent?: string | undefined }) => (
  <span className="meter" data-agent={agent} aria-hidden>
    <span style={{ width: `${Math.min(1, share) * 100}%` }} />
  </span>
);
