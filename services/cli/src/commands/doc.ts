import { InvalidArgumentError, Option } from "commander";
import { budgetOption, type Definition, detachOption, examples, lazily, wholeNumber } from "../command.ts";

// The API's own limit, which is not imported so that help stays quick.
const MAX_ROUNDS = 20;

function rounds(text: string): number {
  const number = wholeNumber(text);
  if (number >= 1 && number <= MAX_ROUNDS) return number;
  throw new InvalidArgumentError(`It must be from 1 to ${MAX_ROUNDS}.`);
}

export const roundsOption = (): Option =>
  new Option("-n, --rounds <number>", "the most rounds of review (default: 3)").argParser(rounds);

export const reviewersOption = (): Option =>
  new Option("--reviewers <list>", "who reviews besides the author's vendor, such as gemini,openai/<model>");

export const doc: Definition = (program) =>
  program
    .command("doc")
    .description("Write a plan or a technical document, and revise it until its reviewers approve")
    .argument("[text...]", "what to write")
    .option("-f, --file <file>", "read the task from a file, or from standard input with -")
    .option("-o, --out <path>", "the document, which is revised if it exists (default: docs/<slug>.md)")
    .addOption(new Option("--mode <mode>", "what to write (default: as the task implies)").choices(["plan", "doc"]))
    .addOption(roundsOption())
    .addOption(reviewersOption())
    .option("--team", "go deeper, with three explorers, a planner and a scribe")
    .option("--repo <dir>", "the repository, or its subfolder, to read (default: the current repository)")
    .option("--no-repo", "read no repository")
    .addOption(budgetOption())
    .addOption(detachOption())
    .addHelpText(
      "after",
      examples(
        'doc "Plan the move from sessions to tokens" -o plan.md --reviewers gemini,openai',
        'doc "Bring this page up to date with the code" -o docs/api.md -n 2',
        "doc --file task.md --mode plan --team",
      ),
    )
    .action(lazily(() => import("../actions/doc.ts")));
