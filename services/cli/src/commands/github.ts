import { budgetOption, type Definition, detachOption, examples, GOAL_ARGUMENT, lazily } from "../command.ts";

export const revise: Definition = (program) =>
  program
    .command("revise")
    .description("Turn a pull request's review comments and failed checks into further proven commits")
    .argument("<goal>", `a pull request's number, or ${GOAL_ARGUMENT}`)
    .option("--repo <dir>", "the repository that the number belongs to", ".")
    .addOption(budgetOption("a new total for the goal, in US dollars"))
    .addOption(detachOption())
    .addHelpText("after", examples("revise 42", "revise g3f9 --budget 40"))
    .action(lazily(() => import("../actions/revise.ts")));

export const githubAction: Definition = (program) =>
  program
    .command("github-action")
    .description("Do what a GitHub workflow's event asks for; the Action runs this")
    .option("--repo <dir>", "the repository, or a folder of a monorepo", ".")
    .addOption(budgetOption())
    .addHelpText("after", examples("github-action --budget 10"))
    .action(lazily(() => import("../actions/github-action.ts")));
