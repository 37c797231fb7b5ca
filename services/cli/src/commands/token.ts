import { Option } from "commander";
import { type Definition, dollars, examples, lazily } from "../command.ts";

const action = (name: "create" | "list" | "revoke") =>
  lazily(async () => ({ default: (await import("../actions/token.ts"))[name] }));

export const token: Definition = (program) => {
  const command = program
    .command("token")
    .description("Create, list or revoke named API tokens")
    .addHelpText(
      "after",
      examples("token create ada --monthly-cap 200", "token create scraper --read-only", "token revoke ada"),
    );
  command
    .command("create")
    .description("Make a token, and print it this once")
    .argument("<name>", "who or what it is for; its goals record this as their owner")
    .option("--monthly-cap <usd>", "the most that its goals may spend in a calendar month", dollars)
    .addOption(new Option("--read-only", "it can look, but not start or change anything").conflicts("monthlyCap"))
    .action(action("create"));
  command.command("list").description("Show the tokens, and what each has spent this month").action(action("list"));
  command
    .command("revoke")
    .description("Stop a token and its browser sessions from working")
    .argument("<name>", "the token's name")
    .action(action("revoke"));
  return command;
};
