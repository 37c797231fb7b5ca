import type { SkillReport, SkillTrace } from "@floorforge/contracts";
import { Badge } from "../ui/badges.tsx";
import { duration, headline } from "../ui/format.ts";
import { Fold, Outputs } from "../ui/parts.tsx";

const Trace = ({ input, output, stderr, exitCode, assertion, stopped, durationMs }: SkillTrace) => (
  <>
    <Outputs
      texts={Object.entries({ input, output, errors: stderr, assertion: assertion?.output ?? "" }).filter(
        ([, text]) => text,
      )}
    />
    <p className="muted">
      {stopped ?? `The script's exit status was ${exitCode} after ${duration(durationMs)}.`}
      {assertion && ` The assertion's was ${assertion.exitCode}.`}
    </p>
  </>
);

export const Traces = ({ traces, warnings }: Pick<SkillReport, "traces" | "warnings">) => (
  <>
    {warnings.map(({ code, message }) => (
      <p key={code} className="callout" data-tone="attention">
        {message}
      </p>
    ))}
    <div className="folds">
      {traces.map((trace, index) => {
        const summary = (
          <>
            <code className="grow clip">
              {headline(trace.input)} <span className="muted">→</span> {headline(trace.output)}
            </code>
            <Badge text={trace.passed ? "Passed" : "Failed"} tone={trace.passed ? "good" : "bad"} />
          </>
        );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: examples may repeat, and never move
          <Fold key={index} summary={summary} startsOpen={trace === traces.find(({ passed }) => !passed)}>
            <Trace {...trace} />
          </Fold>
        );
      })}
    </div>
  </>
);
