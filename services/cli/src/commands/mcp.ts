import { type Definition, lazily } from "../command.ts";

export const mcp: Definition = (program) =>
  program
    .command("mcp")
    .description("Serve Floorforge's tools to a coding agent, over standard input and output")
    .addHelpText("after", "\nExamples:\n  claude mcp add floorforge -- floorforge mcp")
    .action(lazily(() => import("../actions/mcp.ts")));
