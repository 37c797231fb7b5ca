import { z } from "zod";
import { ASK_TASKS, AskOrder, AskRequest } from "./ask.ts";
import { DocOrder, DocRequest } from "./doc.ts";
import { FeatureOrder, FeatureRequest } from "./feature-request.ts";
import { PROVE_TASKS, ProveOrder, ProveRequest } from "./prove.ts";
import { BuildOrder, BuildRequest } from "./requests.ts";
import { SkillOrder, SkillRequest } from "./skill-task.ts";
import { SOLO_TASKS, SoloOrder, SoloRequest } from "./solo.ts";
import { BUILD_TASKS } from "./tasks/build.ts";
import { DOC_TASKS } from "./tasks/doc.ts";
import { EXAM_TASKS } from "./tasks/exam.ts";
import { EXPLORE_TASKS } from "./tasks/explore.ts";
import { FEATURE_TASKS } from "./tasks/feature.ts";
import { FLOOR_TASKS } from "./tasks/floor.ts";
import { SKILL_TASKS } from "./tasks/skill.ts";
import { STEER_TASKS } from "./tasks/steer.ts";

/** Every kind of goal, with the tasks that it brings. For a new one, the compiler then asks for its workflow and for the gateway's making of its order. */
const KINDS = [
  {
    request: BuildRequest,
    order: BuildOrder,
    tasks: { ...BUILD_TASKS, ...FLOOR_TASKS, ...EXAM_TASKS, ...STEER_TASKS },
  },
  { request: FeatureRequest, order: FeatureOrder, tasks: { ...EXPLORE_TASKS, ...FEATURE_TASKS } },
  { request: ProveRequest, order: ProveOrder, tasks: PROVE_TASKS },
  { request: DocRequest, order: DocOrder, tasks: DOC_TASKS },
  { request: SkillRequest, order: SkillOrder, tasks: SKILL_TASKS },
  { request: AskRequest, order: AskOrder, tasks: ASK_TASKS },
  { request: SoloRequest, order: SoloOrder, tasks: SOLO_TASKS },
] as const;

type Kind = (typeof KINDS)[number];
const each = <Part extends keyof Kind>(part: Part) => KINDS.map((kind) => kind[part]) as [Kind[Part], ...Kind[Part][]];

/** The body of `POST /v1/goals`. */
export const GoalRequest = z.discriminatedUnion("kind", each("request"));
export type GoalRequest = z.infer<typeof GoalRequest>;
export type GoalRequestInput = z.input<typeof GoalRequest>;

/** A request as it is stored with its goal. */
export const Order = z.discriminatedUnion("kind", each("order"));
export type Order = z.infer<typeof Order>;

export const GoalKind = z.enum(each("order").map(({ shape }) => shape.kind.value));
export type GoalKind = z.infer<typeof GoalKind>;

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Every task, with the schemas of its stage's input and result. The part before the dot names its queue. */
export const TASKS: AllOf<Kind["tasks"]> = Object.assign({}, ...each("tasks"));

export type TaskName = keyof typeof TASKS;
export type TaskInput<T extends TaskName> = z.infer<(typeof TASKS)[T]["input"]>;
export type TaskResult<T extends TaskName> = z.infer<(typeof TASKS)[T]["result"]>;
