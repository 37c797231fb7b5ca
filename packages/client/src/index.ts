export { Api, goalPath, newIdempotencyKey, type StageParts, skillPath } from "./api.ts";
export { isRefusal, Refusal, Unreachable } from "./failures.ts";
export { findFloor, findGoal, newestGoals } from "./find.ts";
export { followGoal, type Observer, tryCommand, watchGoal } from "./follow.ts";
export { costNotes, usd } from "./money.ts";
export {
  type Decision,
  fixTargets,
  hasResult,
  isActive,
  isDecision,
  isFinal,
  type Need,
  needOf,
  resumption,
} from "./needs.ts";
export { type Proposal, paperToRead, proposalOf } from "./proposal.ts";
export { fetchTransport, type Outgoing, type Transport } from "./transport.ts";
