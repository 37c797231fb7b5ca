export { type Board, openBoard } from "./action/board.ts";
export { type Order, orderIn } from "./action/event.ts";
export { fetchPull, knowPushedBranches, openPullChange } from "./commits.ts";
export { GitHub } from "./github.ts";
export { reviewWords } from "./revision.ts";
export type { Pull } from "./shapes.ts";
export { issueWords, pullWords } from "./words.ts";
