import { z } from "zod";
import { AskOrder, AskRequest } from "./ask.ts";
import { DocOrder, DocRequest } from "./doc.ts";
import { FeatureOrder, FeatureRequest } from "./feature-request.ts";
import { BuildOrder, BuildRequest } from "./requests.ts";
import { SkillOrder, SkillRequest } from "./skill-task.ts";
import { SoloOrder, SoloRequest } from "./solo.ts";

/** The body of `POST /v1/goals`. */
export const GoalRequest = z.discriminatedUnion("kind", [
  BuildRequest,
  SkillRequest,
  DocRequest,
  AskRequest,
  FeatureRequest,
  SoloRequest,
]);
export type GoalRequest = z.infer<typeof GoalRequest>;
export type GoalRequestInput = z.input<typeof GoalRequest>;

/** A request as it is stored with its goal. */
export const Order = z.discriminatedUnion("kind", [
  BuildOrder,
  SkillOrder,
  DocOrder,
  AskOrder,
  FeatureOrder,
  SoloOrder,
]);
export type Order = z.infer<typeof Order>;
