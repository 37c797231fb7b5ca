import { type Definition, examples, GOAL_ARGUMENT, lazily } from "../command.ts";

export const ui: Definition = (program) =>
  program
    .command("ui")
    .description("Open the dashboard in your browser, signed in")
    .argument("[goal]", GOAL_ARGUMENT)
    .option("--no-open", "only print the link, which works once")
    .addHelpText("after", examples("ui", "ui todo-api", "ui --no-open    # over SSH, or for another browser"))
    .action(lazily(() => import("../actions/ui.ts")));
