import { bulleted, type Note, oneLine, type Review, type Round } from "@floorforge/contracts";

const issuesOf = ({ reviews }: Round) => reviews.flatMap(({ critical }) => critical);

/** A round in one line. */
export function describeRound(round: Round): string {
  const issues = issuesOf(round);
  const gist = issues.map((issue) => oneLine(issue, 80)).join("; ");
  return oneLine(`Round ${round.number}: ${round.verdict}${gist && `, ${issues.length} critical: ${gist}`}`, 400);
}

function reviewNotes({ reviewer, critical, suggestions }: Review): Note[] {
  return Object.entries({ "Critical issues": critical, Suggestions: suggestions })
    .filter(([, items]) => items.length > 0)
    .map(([kind, items]) => ({ title: `${kind} from ${reviewer}`, text: bulleted(items) }));
}

/** The latest round's reviews whole, after one line for each earlier round. */
export function feedbackOf(rounds: Round[]): Note[] {
  const earlier = rounds.slice(0, -1).map(describeRound);
  return [
    ...(earlier.length > 0 ? [{ title: "Earlier rounds", text: bulleted(earlier) }] : []),
    ...(rounds.at(-1)?.reviews.flatMap(reviewNotes) ?? []),
  ];
}
