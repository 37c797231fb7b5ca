import { type Definition, examples, lazily } from "../command.ts";

export const verify: Definition = (program) =>
  program
    .command("verify")
    .description("Check a folder against its signed receipt, offline")
    .argument("[dir]", "the folder", ".")
    .option("--rerun", "also run the receipt's checks again, in a sandbox")
    .addHelpText("after", examples("verify workspaces/todo-api", "verify . --rerun"))
    .action(lazily(() => import("../actions/verify.ts")));
