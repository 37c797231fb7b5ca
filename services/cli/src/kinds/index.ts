import { type Answers, type Goal, InputError } from "@floorforge/contracts";
import type { Connection } from "../api/connect.ts";

/** What differs between kinds of goal when the command line follows one. */
export type Kind = {
  /** Lines that show what a goal waiting for answers or approval puts to the user. */
  proposal?(connection: Connection, goal: Goal): Promise<string[]>;
  /** Asks on the terminal. Undefined leaves the goal waiting. */
  ask?(connection: Connection, goal: Goal): Promise<Answers | undefined>;
  /** Checks the --out of `resume` or `fix`, and gives its full path. */
  checkOut(out: string, goal: Goal): string;
  /** Puts an ended goal's result at its destination, and gives lines that say so. It may be called again. */
  deliver(connection: Connection, goal: Goal): Promise<string[]>;
  /** A result that is text. It has standard output to itself, so that it can be piped. */
  output?(goal: Goal): string | undefined;
};

const KINDS: Partial<Record<Goal["kind"], () => Promise<{ default: Kind }>>> = {
  ask: () => import("./ask.ts"),
  doc: () => import("./doc.ts"),
  feature: () => import("./feature.ts"),
  build: () => import("./build.ts"),
  skill: () => import("./skill.ts"),
  solo: () => import("./solo.ts"),
};

export async function kindOf(goal: Goal): Promise<Kind> {
  const load = KINDS[goal.kind];
  if (!load) throw new InputError(`This version of the command line cannot follow a goal of kind ${goal.kind}.`);
  return (await load()).default;
}
