import { Argument } from "commander";
import { type Definition, examples, lazily } from "../command.ts";
import { SCRIPTS } from "../completion/scripts.ts";

export const completion: Definition = (program) => {
  // What the scripts call each time Tab is pressed.
  program
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action(async (words: string[]) => {
      const { candidates } = await import("../completion/candidates.ts");
      for (const candidate of candidates(program, words)) process.stdout.write(`${candidate}\n`);
    });
  return program
    .command("completion")
    .description("Print a shell's completion script")
    .addArgument(new Argument("<shell>", "the shell").choices(Object.keys(SCRIPTS)))
    .addHelpText(
      "after",
      examples(
        "completion bash >> ~/.bashrc",
        "completion zsh >> ~/.zshrc",
        "completion fish > ~/.config/fish/completions/floorforge.fish",
      ),
    )
    .action(lazily(() => import("../actions/completion.ts")));
};
