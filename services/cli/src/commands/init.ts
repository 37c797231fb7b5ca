import { type Definition, examples, lazily } from "../command.ts";

export const init: Definition = (program) =>
  program
    .command("init")
    .description("Ask for keys, keep them privately in FORGE_HOME, and write the files for standing instructions")
    .option("--from-env", "ask nothing, and keep the keys that are set in the environment")
    .addHelpText("after", examples("init", "init --from-env"))
    .action(lazily(() => import("../actions/init.ts")));
