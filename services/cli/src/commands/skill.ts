import { Option } from "commander";
import { budgetOption, type Definition, detachOption, examples, lazily } from "../command.ts";

const SKILL_ARGUMENT = "a skill's id or name, or the unique start of its id";
const lowerCased = (text: string) => text.toLowerCase();

export const skill: Definition = (program) => {
  const group = program.command("skill").description("Forge a tested, signed skill for a coding agent");
  group
    .command("forge")
    .description("Write a skill, test it on the task's examples, and sign it if it passes")
    .requiredOption("--task <file>", "the task: a JSON file, - for standard input, or the JSON itself")
    .option("--provider <name>", "anthropic, openai, gemini or local", lowerCased)
    .option("--model <name>", "the model that writes and repairs the skill")
    .option("-o, --out <dir>", "where to put the skill's folder (default: workspaces/<id>)")
    .addOption(budgetOption())
    .addOption(detachOption())
    .addOption(new Option("--record <file>", "save the model's replies").conflicts("replay"))
    .option("--replay <file>", "take the model's replies from a recording; needs no key")
    .addHelpText(
      "after",
      examples("skill forge --task task.json", "skill forge --task - --provider openai < task.json"),
    )
    .action(lazily(() => import("../actions/skill-forge.ts")));
  group
    .command("list")
    .description("List the forged skills, with their tests and signatures")
    .action(lazily(() => import("../actions/skill-list.ts")));
  group
    .command("verify")
    .description("Report a skill's test and its signature")
    .argument("<id>", `${SKILL_ARGUMENT}; or a folder's path`)
    .option("--rerun", "also test it again, in a sandbox")
    .action(lazily(() => import("../actions/skill-verify.ts")));
  group
    .command("promote")
    .description("Verify a skill, and copy it to an agent's library")
    .argument("<id>", SKILL_ARGUMENT)
    .option("--to <agent>", "claude (the default), codex, cursor or opencode", lowerCased)
    .option("--force", "replace a different skill of the same name")
    .addHelpText("after", examples("skill promote slugify", "skill promote slugify --to codex"))
    .action(lazily(() => import("../actions/skill-promote.ts")));
  return group.addHelpText("after", examples("skill forge --task task.json", "skill list", "skill promote slugify"));
};
