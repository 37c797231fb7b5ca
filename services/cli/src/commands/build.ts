import { Option } from "commander";
import { attachOption, budgetOption, type Definition, detachOption, examples, lazily } from "../command.ts";
import { reviewersOption, roundsOption } from "./doc.ts";

export const build: Definition = (program) =>
  program
    .command("build")
    .description("Build software from a description, and prove that it works")
    .argument("[text...]", "what to build")
    .option("-f, --file <file>", "read the goal from a file, or from standard input with -")
    .option("--plan <file>", "build exactly this plan, as `plan -o` saves it")
    .option("-o, --out <dir>", "a new or empty folder for the result (default: workspaces/<slug>)")
    .addOption(attachOption())
    .addOption(budgetOption())
    .option("--thorough", "ask for 3 to 7 floors, and take each through every stage; costs more")
    .option("--review-plan", "wait for your approval or feedback before building")
    .addOption(new Option("--refine-plan", "have the plan reviewed and revised before building").conflicts("plan"))
    .addOption(roundsOption().implies({ refinePlan: true }).conflicts("plan"))
    .addOption(reviewersOption().implies({ refinePlan: true }).conflicts("plan"))
    .addOption(detachOption())
    .addOption(new Option("--record <file>", "save the model's replies").conflicts("replay"))
    .option("--replay <file>", "take the model's replies from a recording; needs no key")
    .addHelpText(
      "after",
      examples(
        'build "A REST API for todos, with SQLite and tests"',
        "build --file goal.md --out todo-api --budget 10 --review-plan",
        "build --plan plan.json --detach",
      ),
    )
    .action(lazily(() => import("../actions/build.ts")));
