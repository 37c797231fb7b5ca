import { Option } from "commander";
import { type Definition, examples, lazily } from "../command.ts";

export const trust: Definition = (program) =>
  program
    .command("trust")
    .description("Accept another installation's receipts, or list the trusted keys")
    .argument("[file]", "a public key in PEM form, or - for standard input")
    .addOption(new Option("--export", "print this installation's public key").conflicts("remove"))
    .option("--remove <id>", "stop trusting this key")
    .addHelpText("after", examples("trust --export > mine.pem", "trust theirs.pem", "trust --remove 3fa9c2d1"))
    .action(lazily(() => import("../actions/trust.ts")));
