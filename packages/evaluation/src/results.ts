import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatVersion, GoalStatus, InputError } from "@floorforge/contracts";
import { readJson } from "@floorforge/delivery";
import { tryLock, writeRecord } from "@floorforge/local-server";
import { z } from "zod";
import type { Arm } from "./arms.ts";
import type { Task } from "./suite.ts";

const DEFAULT_BUDGET_USD = 10;

const TestCount = z.object({ passed: z.int(), of: z.int() });
export type TestCount = z.infer<typeof TestCount>;

const Score = z.object({
  testsDigest: z.string(),
  /** The hidden tests pass on what the goal delivered. */
  solved: z.boolean(),
  /** The goal is not met, yet they pass on that, or on the work of a blocked floor. */
  falseBlocked: z.boolean(),
  tests: TestCount.optional(),
  output: z.string(),
});
export type Score = z.infer<typeof Score>;

/** One task in one arm. */
const Trial = z.object({
  task: z.string(),
  arm: z.string(),
  goalDigest: z.string(),
  /** Written before it is sent, so that a crash in between cannot start a second goal. */
  submission: z.object({ key: z.string(), body: z.unknown() }).optional(),
  goalId: z.string().optional(),
  status: GoalStatus.optional(),
  /** The goal has ended by the models' doing, and needs no more money. */
  ended: z.boolean().default(false),
  spentUsd: z.number().default(0),
  minutes: z.number().default(0),
  models: z.array(z.string()).default([]),
  score: Score.optional(),
  whyUnscored: z.string().optional(),
});
export type Trial = z.infer<typeof Trial>;

const Stored = z.object({ format: formatVersion("The evaluation", 1), budgetUsd: z.number(), trials: z.array(Trial) });

/** One evaluation's file, which is saved after each step. */
export class Results {
  readonly name: string;
  readonly file: string;
  budgetUsd = DEFAULT_BUDGET_USD;
  #trials: Trial[] = [];

  private constructor(name: string, file: string) {
    this.name = name;
    this.file = file;
  }

  /** Unless it only reads, this process has the evaluation to itself until it ends. */
  static async open(home: string, name: string, readOnly = false): Promise<Results> {
    if (!/^[^/\\\p{Cc}]{1,80}$/u.test(name)) throw new InputError("--name must be 1 to 80 characters, with no slash.");
    const stem = join(home, "evaluations", name);
    if (!readOnly && !tryLock(`${stem}.lock`)) {
      throw new InputError(`The evaluation "${name}" is running elsewhere. Wait for it, or see --report.`);
    }
    const results = new Results(name, `${stem}.json`);
    if (existsSync(results.file)) {
      const { budgetUsd, trials } = await readJson(results.file, Stored, "an evaluation");
      results.budgetUsd = budgetUsd;
      results.#trials = trials;
    }
    return results;
  }

  get arms(): Arm[] {
    return this.#trials.map(({ arm }) => arm);
  }

  find(task: Task, arm: Arm): Trial | undefined {
    return this.#trials.find((trial) => trial.task === task.name && trial.arm === arm);
  }

  /** A score by tests that have since changed is none. */
  score(task: Task, arm: Arm): Score | undefined {
    const score = this.find(task, arm)?.score;
    return score?.testsDigest === task.digests.tests ? score : undefined;
  }

  update(task: Task, arm: Arm, change: Partial<Trial>): Trial {
    const before = this.find(task, arm);
    const trial = Trial.parse({ task: task.name, arm, goalDigest: task.digests.goal, ...before, ...change });
    this.#trials = [...this.#trials.filter((other) => other !== before), trial];
    writeRecord(this.file, { budgetUsd: this.budgetUsd, trials: this.#trials });
    return trial;
  }

  requireSameGoals(tasks: Task[]): void {
    const changed = tasks.find((task) =>
      this.#trials.some((trial) => trial.task === task.name && trial.goalDigest !== task.digests.goal),
    );
    if (!changed) return;
    const advice = "Undo the change, or start another evaluation with --name.";
    throw new InputError(`The goal or start/ of ${changed.name} has changed since "${this.name}" ran it. ${advice}`);
  }
}
