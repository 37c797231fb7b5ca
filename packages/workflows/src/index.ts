export { advance } from "./engine/advance.ts";
export type { Lesson } from "./engine/lesson.ts";
export { isHeld, progressOf } from "./engine/progress.ts";
export type { GoalState } from "./engine/state.ts";
