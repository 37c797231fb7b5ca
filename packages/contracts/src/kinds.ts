import { z } from "zod";
import { BuildOrder, BuildRequest } from "./requests.ts";

/** The body of `POST /v1/goals`. */
export const GoalRequest = z.discriminatedUnion("kind", [BuildRequest]);
export type GoalRequest = z.infer<typeof GoalRequest>;
export type GoalRequestInput = z.input<typeof GoalRequest>;

/** A request as it is stored with its goal. */
export const Order = z.discriminatedUnion("kind", [BuildOrder]);
export type Order = z.infer<typeof Order>;
