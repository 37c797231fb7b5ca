import { hasResult } from "@floorforge/client";
import type { PartStatus, ProofSummary } from "@floorforge/contracts";
import { describeMutant, mutantsLine, PART_LABELS, partsLine } from "@floorforge/contracts/proof-words";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "../api/gateway.ts";
import { Rulings } from "../stage/rulings.tsx";
import { Badge } from "../ui/badges.tsx";
import { capitalised, count } from "../ui/format.ts";
import { Card, Fold, Output, Prose, useFirst } from "../ui/parts.tsx";
import { Loaded } from "../ui/states.tsx";
import type { Tone } from "../ui/words.ts";
import { useOpenGoal } from "./context.ts";

const TONES: Record<PartStatus, Tone> = { passed: "good", failed: "bad", manual: "attention", unexamined: "quiet" };
const PARTS_AT_ONCE = 12;

/** What was proven, in the user's own words. While a fix is under way, the last summary no longer holds. */
export function Proof() {
  const { goal } = useOpenGoal();
  const isDue = goal.proofSummary !== undefined && hasResult(goal.status);
  const query = useQuery({
    queryKey: ["proof summary", goal.proofSummary],
    queryFn: isDue ? () => api.proofSummary(goal) : skipToken,
    staleTime: "static",
  });
  if (!isDue) return null;
  return (
    <Card title="What was proven">
      <Loaded query={query}>{(summary) => summary && <Summary summary={summary} />}</Loaded>
    </Card>
  );
}

function Summary({ summary }: { summary: ProofSummary }) {
  const { parts, overruled, mutants, caveats } = summary;
  const numbered = parts.map((part, index) => ({ ...part, index }));
  // In a long text, what failed must not hide behind "Show more".
  const failedFirst = numbered.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const [shown, more] = useFirst(parts.length > PARTS_AT_ONCE ? failedFirst : numbered, PARTS_AT_ONCE);
  return (
    <>
      <p className="muted">{partsLine(summary)}</p>
      <ul className="parts" aria-label="Your words">
        {shown.map(({ index, text, status }) => (
          <li key={index}>
            <Prose text={text} />
            <Badge text={capitalised(PART_LABELS[status])} tone={TONES[status]} />
          </li>
        ))}
      </ul>
      {more}
      {overruled.length > 0 && (
        <Fold summary={`Elira overruled ${count(overruled.length, "check")} of the exam`} startsOpen>
          <Rulings rulings={overruled} />
        </Fold>
      )}
      <p>{mutantsLine(summary)}</p>
      {mutants.survivors.length > 0 && (
        <Fold summary={`${count(mutants.survivors.length, "fault")} that the checks did not notice`}>
          <Output text={mutants.survivors.map(describeMutant).join("\n")} />
        </Fold>
      )}
      {caveats.length > 0 && (
        <div>
          <b>Not covered</b>
          <ul className="bullets muted">
            {caveats.map((caveat) => (
              <li key={caveat}>{caveat}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
