import { Option } from "commander";
import { type Definition, examples, lazily, wholeNumber } from "../command.ts";

const limitOption = () =>
  new Option("-n, --limit <count>", "the most records to show").argParser(wholeNumber).default(20);

/** A default command would take a mistyped one for its argument, and nothing would be suggested. */
const namesSubcommand = () => /^\w/.test(process.argv[process.argv.indexOf("memory") + 1] ?? "");

export const memory: Definition = (program) => {
  const command = program
    .command("memory")
    .description("List, search and forget what earlier floors have taught")
    .addHelpText("after", examples("memory", "memory search sqlite migrations", "memory forget m3fa9c2d17b04"));
  command
    .command("list", { isDefault: !namesSubcommand() })
    .description("Show the newest records")
    .addOption(limitOption())
    .action(lazily(async () => ({ default: (await import("../actions/memory.ts")).list })));
  command
    .command("search")
    .description("Show the records that are closest to some words")
    .argument("<words...>", "what to look for")
    .addOption(limitOption())
    .action(lazily(async () => ({ default: (await import("../actions/memory.ts")).search })));
  command
    .command("forget")
    .description("Remove records")
    .argument("[ids...]", "ids of records, or goals by id, slug or the start of either")
    .option("--all", "remove every record")
    .action(lazily(async () => ({ default: (await import("../actions/memory.ts")).forget })));
  return command;
};
