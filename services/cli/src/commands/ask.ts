import { budgetOption, type Definition, detachOption, examples, lazily } from "../command.ts";

export const ask: Definition = (program) =>
  program
    .command("ask")
    .description("Put one question to one agent")
    .argument("<agent>", "elira, alba, vex, david, steven or rescue; Alba can search the web")
    .argument("[question...]", "the question")
    .option("-f, --file <file>", "read the question from a file, or from standard input with -")
    .addOption(budgetOption("the most to spend, in US dollars (default: 2)"))
    .addOption(detachOption())
    .addHelpText("after", examples('ask alba "Which library reads Parquet in Node?"', "ask vex --file design.md"))
    .action(lazily(() => import("../actions/ask.ts")));
