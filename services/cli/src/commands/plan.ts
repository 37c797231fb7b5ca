import { attachOption, budgetOption, type Definition, detachOption, examples, lazily } from "../command.ts";

export const plan: Definition = (program) =>
  program
    .command("plan")
    .description("Show the floors for a description, and build nothing")
    .argument("[text...]", "what to plan")
    .option("-f, --file <file>", "read the goal from a file, or from standard input with -")
    .option("-o, --out <file>", "save the plan, to edit and give to `build --plan`")
    .addOption(attachOption())
    .addOption(budgetOption())
    .option("--thorough", "ask for 3 to 7 floors")
    .addOption(detachOption())
    .addHelpText("after", examples('plan "A URL shortener with an admin page"', "plan --file goal.md -o plan.json"))
    .action(lazily(() => import("../actions/plan.ts")));
