import { type Definition, examples, lazily } from "../command.ts";

export const demo: Definition = (program) =>
  program
    .command("demo")
    .description("Build a todo API from recorded model replies; needs no key")
    .option("-o, --out <dir>", "a new or empty folder for the result (default: workspaces/todo-api)")
    .addHelpText("after", examples("demo", "demo --out my-todos"))
    .action(lazily(() => import("../actions/demo.ts")));
