import { resolve, sep } from "node:path";
import { AGENTS, InputError, MAX_ROUNDS, parseInput, SkillTask } from "@floorforge/contracts";
import { goalIn } from "@floorforge/delivery";
import { openCheckout } from "@floorforge/delivery/repository";
import { loadInstallation } from "@floorforge/local-server";
import {
  type Asker,
  changeOf,
  chosenReviewers,
  githubText,
  placeDoc,
  prepareAsk,
  prepareBuild,
  prepareDoc,
  prepareFeature,
  preparePlan,
  prepareProof,
  prepareSkill,
} from "@floorforge/requests";
import { type Prepared, submit } from "@floorforge/requests/submit";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { toolResult, viewOf } from "./goal-view.ts";
import type { Means } from "./means.ts";
import { Path } from "./path.ts";

const Common = z.object({
  budgetUsd: z.number().positive().optional().describe("The most to spend, in US dollars."),
  directory: Path.optional().describe("The folder to work from. By default, the one this server started in."),
});

const withText = (meaning: string) => Common.extend({ text: z.string().describe(meaning) });

const Thorough = z.boolean().optional().describe("Takes the work through every stage, at a higher cost.");

const Issue = z.int().min(1).optional().describe("A GitHub issue, whose words and comments come before `text`.");

/** For a goal whose words may come from GitHub alone. */
const withFiles = (meaning: string) =>
  withText(meaning).extend({
    attach: z.array(Path).optional().describe("The user's images, PDFs, sample data and further specifications."),
  });

const withOptionalText = (meaning: string) =>
  withFiles(meaning).extend({ text: z.string().optional().describe(meaning), issue: Issue });

const annotations = { destructiveHint: false, openWorldHint: true };

type Given = z.infer<typeof Common> & { out?: string | undefined; attach?: string[] | undefined };

/** A closing slash stays, since it says that a folder is meant. */
const from = ({ directory }: Asker, path: string) => resolve(directory, path) + (path.endsWith(sep) ? sep : "");

const wishOf = (asker: Asker, { budgetUsd, out, attach }: Given) => ({
  budget: budgetUsd,
  out: out === undefined ? undefined : from(asker, out),
  attach: attach?.map((path) => from(asker, path)),
});

const textOf = (asker: Asker, text = "") => goalIn(text, "The text", asker.note);

type Words = { text?: string | undefined; issue?: number | undefined; pr?: number | undefined };

const wordsOf = async (asker: Asker, folder: string, { text, issue, pr }: Words) =>
  issue || pr
    ? githubText(asker, folder, { issue, pr, added: text ? await textOf(asker, text) : undefined })
    : await textOf(asker, text);

/** Each returns the goal at once, and leaves it running. */
export function addStartingTools(server: McpServer, { asking }: Means): void {
  async function start(given: Given, prepare: (asker: Asker, wish: ReturnType<typeof wishOf>) => Promise<Prepared>) {
    const { result, notes } = await asking(given.directory, async (asker) =>
      submit(await prepare(asker, wishOf(asker, given))),
    );
    return toolResult({ ...viewOf(result), notes: notes.join("\n") });
  }

  server.registerTool(
    "start_build",
    {
      description: "Starts building a new project from a description. The budget is $20 by default.",
      inputSchema: withFiles("Everything that the user wants of it. The builders see nothing else.").extend({
        out: Path.optional().describe("A new or empty folder for the result; by default workspaces/<slug>."),
        reviewPlan: z.boolean().optional().describe("Waits for approval of the plan before building."),
        thorough: Thorough,
      }),
      annotations,
    },
    ({ text, reviewPlan, thorough, ...given }) =>
      start(given, async (asker, wish) =>
        prepareBuild(asker, { ...wish, text: await textOf(asker, text), reviewPlan, thorough }),
      ),
  );

  server.registerTool(
    "start_plan",
    {
      description: "Starts planning a new project as floors with acceptance criteria, and builds nothing.",
      inputSchema: withFiles("What to plan.").extend({ out: Path.optional().describe("A file for the plan.") }),
      annotations,
    },
    ({ text, ...given }) =>
      start(given, async (asker, wish) => preparePlan(asker, { ...wish, text: await textOf(asker, text) })),
  );

  server.registerTool(
    "start_feature",
    {
      description:
        "Starts adding a feature to the git repository at `directory`, from its last commit. The result is a new " +
        "branch; the work tree is not touched. The goal asks questions and offers designs on its way.",
      inputSchema: withOptionalText("The wanted behaviour, and any constraints.").extend({
        pr: z.boolean().optional().describe("Pushes the branch and opens a pull request when the result is fetched."),
        yes: z.boolean().optional().describe("Takes every recommendation, and asks the user nothing."),
        thorough: Thorough,
      }),
      annotations,
    },
    ({ text, issue, pr, yes, thorough, ...given }) =>
      start(given, async (asker, wish) => {
        const checkout = await openCheckout(asker.directory);
        const words = await wordsOf(asker, checkout.folder, { text, issue });
        return prepareFeature(asker, checkout, { ...wish, text: words, issue, pr, yes, thorough });
      }),
  );

  server.registerTool(
    "start_proof",
    {
      description:
        "Starts proving that a committed change in the git repository at `directory` does what was asked. An exam " +
        "is written from the words alone, and run with the repository's suite. Nothing is built.",
      inputSchema: withOptionalText(
        "The user's words that asked for the change; not a description of the change.",
      ).extend({
        pr: z
          .int()
          .min(1)
          .optional()
          .describe("A GitHub pull request, in place of `base` and `head`. It brings its own words."),
        base: z.string().optional().describe("Where the change starts, or a range A..B; by default the main branch."),
        head: z.string().optional().describe("Where it ends; by default HEAD."),
        fix: z.boolean().optional().describe("Goes on to repair what fails, on a new branch."),
      }),
      annotations,
    },
    ({ text, issue, pr, base, head, fix, ...given }) =>
      start(given, async (asker, wish) => {
        if (pr && (base || head)) throw new InputError("Give `pr`, or `base` and `head`, not both.");
        const change = await changeOf(asker.directory, { base, head, pr });
        const words = await wordsOf(asker, change.head.folder, { text, issue, pr });
        return prepareProof(asker, change, { ...wish, text: words, head, pr, fix });
      }),
  );

  server.registerTool(
    "start_doc",
    {
      description:
        "Starts writing a plan or a technical document, grounded in the repository at `directory` if there is one, " +
        "and revised until its reviewers approve.",
      inputSchema: withText("What to write.").extend({
        out: Path.optional().describe("The document's path. An existing file is revised."),
        mode: z.enum(["plan", "doc"]).optional(),
        rounds: z
          .int()
          .min(1)
          .max(MAX_ROUNDS, `It must be from 1 to ${MAX_ROUNDS}.`)
          .optional()
          .describe("The most rounds of review; 3 by default."),
        team: z.boolean().optional().describe("Goes deeper, at a higher cost."),
      }),
      annotations,
    },
    ({ text, mode, rounds, team, ...given }) =>
      start(given, async (asker, wish) => {
        const reviewing = async (project: string) => {
          const reviewers = (await chosenReviewers(loadInstallation().settings.home, project)) ?? [];
          if (reviewers.length > 0) asker.note(`Reviewers, besides the author's vendor: ${reviewers.join(", ")}.`);
          return { maxRounds: rounds, reviewers };
        };
        const doc = { ...wish, text: await textOf(asker, text), mode, team };
        return prepareDoc(asker, await placeDoc(asker, doc), doc, reviewing);
      }),
  );

  server.registerTool(
    "start_skill",
    {
      description: "Starts forging an agent skill: a shell script that is tested on examples, and signed if it passes.",
      inputSchema: Common.extend({
        goal: z.string().describe("What the skill does with its one input."),
        example_inputs: z.array(z.string()),
        expected_assert: z
          .string()
          .describe("Shell that sees $INPUT, $OUTPUT and $EXIT, and exits 0 if they are right."),
        available_tools: z.array(z.string()).optional(),
        available_skills: z.array(z.string()).optional().describe("Skills that exist, so as not to duplicate one."),
        timeout_seconds: z.int().optional().describe("For each run of the script or the assertion; 10 by default."),
      }),
      annotations,
    },
    ({ budgetUsd, directory, ...task }) =>
      start({ budgetUsd, directory }, (asker, wish) =>
        prepareSkill(asker, { ...wish, task: parseInput(SkillTask, task, "That is not a skill task") }),
      ),
  );

  server.registerTool(
    "ask_agent",
    {
      description:
        "Puts one question to one agent: elira plans, alba researches the web, vex reviews, david builds, steven " +
        "diagnoses, rescue simplifies. follow_goal gives the answer.",
      inputSchema: withText("The question, with all that is needed to answer it.").extend({ agent: z.enum(AGENTS) }),
      annotations,
    },
    ({ text, agent, ...given }) =>
      start(given, async (asker, wish) => prepareAsk(asker, agent, { ...wish, text: await textOf(asker, text) })),
  );
}
