import { Option } from "commander";
import {
  budgetOption,
  type Definition,
  detachOption,
  examples,
  GOAL_ARGUMENT,
  lazily,
  wholeNumber,
} from "../command.ts";

const NEW_BUDGET = "a new total for the goal, in US dollars";

export const answer: Definition = (program) =>
  program
    .command("answer")
    .description("Answer a goal that waits for you")
    .argument("<goal>", GOAL_ARGUMENT)
    .argument("[answers...]", "answers to its questions, each as ID=TEXT")
    .addOption(new Option("--approve", "accept what it proposes").conflicts("feedback"))
    .option("--feedback <text>", "send the proposal back, with what to change")
    .option("--choice <id>", "pick one of several proposals")
    .option("--round <number>", "the round that you answer (default: the last that was shown here)", wholeNumber)
    .addOption(detachOption())
    .addHelpText(
      "after",
      examples(
        "answer g3f9 --approve",
        'answer g3f9 --feedback "Use PostgreSQL"',
        'answer g3f9 q1="Admins only" q2="No"',
        "answer g3f9    # shows what it asks",
      ),
    )
    .action(lazily(() => import("../actions/answer.ts")));

export const pause: Definition = (program) =>
  program
    .command("pause")
    .description("Stop a goal from spending until it is resumed")
    .argument("<goal>", GOAL_ARGUMENT)
    .addHelpText("after", examples("pause g3f9"))
    .action(lazily(() => import("../actions/pause.ts")));

export const resume: Definition = (program) =>
  program
    .command("resume")
    .description("Let a goal go on, follow it, and fetch its result")
    .argument("<goal>", GOAL_ARGUMENT)
    .addOption(budgetOption(NEW_BUDGET))
    .option("-o, --out <path>", "put the result here, not where the goal's first command said")
    .addOption(detachOption())
    .addHelpText("after", examples("resume g3f9", "resume g3f9 --budget 40", "resume g3f9 --out another-copy"))
    .action(lazily(() => import("../actions/resume.ts")));

export const cancel: Definition = (program) =>
  program
    .command("cancel")
    .description("End a goal for good, or drop its fix")
    .argument("<goal>", GOAL_ARGUMENT)
    .addHelpText("after", examples("cancel g3f9"))
    .action(lazily(() => import("../actions/cancel.ts")));

export const fix: Definition = (program) =>
  program
    .command("fix")
    .description("Try a blocked floor again, or mend a live one")
    .argument("<goal>", GOAL_ARGUMENT)
    .argument("<floor>", "the floor's id, or its number in the plan")
    .argument("[problem...]", "what is wrong; a live floor needs this")
    .addOption(budgetOption(NEW_BUDGET))
    .addOption(detachOption())
    .addHelpText("after", examples("fix g3f9 auth", 'fix workspaces/todo-api 1 "An expired token is accepted"'))
    .action(lazily(() => import("../actions/fix.ts")));

export const tell: Definition = (program) =>
  program
    .command("tell")
    .description("Correct or add to what you asked for, while a goal runs or after it has ended")
    .argument("<goal>", GOAL_ARGUMENT)
    .argument("[text...]", "your message")
    .option("-f, --file <file>", "read it from a file, or from standard input with -")
    .addOption(budgetOption(NEW_BUDGET))
    .addOption(detachOption())
    .addHelpText(
      "after",
      examples('tell g3f9 "Use SQLite, not JSON"', 'tell workspaces/todo-api "Add due dates" --detach'),
    )
    .action(lazily(() => import("../actions/tell.ts")));

export const update: Definition = (program) =>
  program
    .command("update")
    .description("Prove a result again with your own commits, or on a base that has moved")
    .argument("<goal>", GOAL_ARGUMENT)
    .option("--onto <ref>", "first merge this into the goal's branch")
    .addOption(budgetOption(NEW_BUDGET))
    .addOption(detachOption())
    .addHelpText("after", examples("update workspaces/todo-api", "update g3f9 --onto origin/main"))
    .action(lazily(() => import("../actions/update.ts")));

export const prune: Definition = (program) =>
  program
    .command("prune")
    .description("Remove old goals that have ended; delivered folders stay")
    .argument("[goal...]", "remove just these, whatever their age")
    .option("--older-than <days>", "days since a goal ended (default: 30)", wholeNumber)
    .option("--dry-run", "only list what would be removed")
    .addHelpText("after", examples("prune", "prune --older-than 7 --dry-run", "prune g3f9"))
    .action(lazily(() => import("../actions/prune.ts")));
