import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeNeeding } from "@floorforge/testkit/docker";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { type Overrides, plan, reply, script, submit } from "@floorforge/testkit/project";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hasStatus, inspect, link, press, sees, visit } from "./browser.ts";
import { hasChromium, launchBrowser } from "./chromium.ts";

const says = (fields: object) => () => reply(submit(fields));

const SKILL = { name: "shout", description: "Turns text into capitals.", instructions: "Run the script." };
const COLOUR = { text: "Which colour should the ink be?", recommended: "Black, as on the old stamps." };
const DESIGN = {
  title: "One function",
  components: "`lib/ink.mjs`",
  dataFlow: "In and out",
  tradeoffs: "It is small.",
};

const acts: Overrides = {
  "david.skill": says({ ...SKILL, script: 'echo "$1"' }),
  "steven.skill": says({ summary: "It did nothing.", script: 'echo "$1" | tr a-z A-Z' }),
  "david.draft": (call) => {
    const mended = JSON.stringify(call).includes("There is no way back");
    return reply(
      submit({ document: `# Moving the stamps\n\n1. Copy them.\n${mended ? "2. Keep the old ones.\n" : ""}` }),
    );
  },
  "vex.critique": (call) => {
    const critical = JSON.stringify(call).includes("Keep the old ones") ? [] : ["There is no way back"];
    return reply(submit({ critical, suggestions: ["Say how long it takes"] }));
  },
  "vex.answer": says({ answer: "Yes, **one** stamp is enough." }),
  "elira.discover": says({ problem: "No ink", behaviour: "Ink" }),
  "alba.explore": says({ findings: "There is only a README." }),
  "alba.survey": says({ setup: "", test: "" }),
  "elira.clarify": says({
    requirements: ["It stamps"],
    questions: [COLOUR, { text: "How wet?", recommended: "Dry." }],
  }),
  "elira.design": says({ ...plan(["ink"]), ...DESIGN }),
  "elira.compare": says({ recommended: "pragmatic", why: "It pays best." }),
};

describeNeeding("Chromium", hasChromium)("other kinds of goal in the dashboard", () => {
  const skills = mkdtempSync(join(tmpdir(), "skills-"));
  let forge: Forge;
  let browser: Browser;

  beforeAll(async () => {
    const env = { CLAUDE_SKILLS_DIR: skills };
    [forge, browser] = await Promise.all([startForge(script(["ink"], acts), { env }), launchBrowser()]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), forge?.[Symbol.asyncDispose]()]);
    rmSync(skills, { recursive: true });
  });

  test("a skill is forged and promoted, and one that failed cannot be", async () => {
    const task = {
      goal: "Do the impossible",
      example_inputs: ["x"],
      expected_assert: "false",
      available_tools: ["Bash"],
    };
    const failing = forge.build({ kind: "skill", text: undefined, task });
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await link(page, "Skills").click();
    await link(page, "Forge a skill").click();
    await page.getByLabel("What should the skill do?").fill("Shout a text");
    await page.getByLabel("Example inputs").fill("hello\ngood day\n");
    await page.getByLabel("Assertion").fill('[ "$OUTPUT" = "$(echo "$INPUT" | tr a-z A-Z)" ]');
    await page.getByLabel("The agent's tools").fill("Bash, Read");
    await inspect(page, "new-skill");
    await press(page, "Start");
    await hasStatus(page, "Met");
    await page.locator("summary", { hasText: /Testing.*Failed/ }).waitFor();
    await inspect(page, "skill-goal");

    await link(page, "Open the skill").click();
    await sees(page, "good day → GOOD DAY");
    expect(existsSync(join(skills, "shout"))).toBe(false);
    await press(page, "Promote");
    await sees(page, `Promoted to ${join(skills, "shout")}`);
    expect(readFileSync(join(skills, "shout/SKILL.md"), "utf8")).toContain(SKILL.description);
    await inspect(page, "skill");

    await failing;
    await link(page, "Skills").click();
    await link(page, "Task Do the impossible").waitFor();
    await link(page, "Task Shout a text").waitFor();
    expect(await page.getByRole("listitem").filter({ hasText: "ToolBash" }).count()).toBe(1);
    await inspect(page, "skills");
    await link(page, /0\/1 passed Unsigned/).click();
    await sees(page, "Only a skill that passed every example");
    expect(await page.getByRole("button", { name: "Promote" }).count()).toBe(0);
  }, 300_000);

  test("a feature's questions are answered, and a blueprint is chosen", async () => {
    const repo = join(forge.dir, "post-office");
    mkdirSync(repo);
    writeFileSync(join(repo, "README.md"), "Stamps\n");
    const commit = "git init -q && git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start";
    execFileSync("sh", ["-c", commit], { cwd: repo });
    const goal = JSON.parse((await forge.cli("feature", "Add ink", "--repo", repo, "--detach", "--json")).stdout);
    await using tab = await visit(browser, forge, goal.id);
    const { page } = tab;
    await page.getByLabel(COLOUR.text).fill("Vermilion");
    await inspect(page, "questions");
    await press(page, "Send the answers");
    await hasStatus(page, "Needs approval");
    await inspect(page, "blueprints");
    await press(page, "Build “clean”");

    await page.getByText("03-requirements.md").click();
    await sees(page, "Vermilion");
    await page.getByText("04-architecture.md").click();
    await sees(page, "The chosen blueprint: clean");
    await forge.command(goal, "cancel");
  }, 300_000);

  test("a document shows its rounds and reviews, and a question its answer", async () => {
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await link(page, "New goal").click();
    await page.getByRole("radio", { name: "Document" }).check();
    await page.getByLabel("What should be written?").fill("A plan for moving the stamps");
    await inspect(page, "new-doc");
    await press(page, "Start");
    await hasStatus(page, "Met");
    await page.reload();
    await page.locator("summary", { hasText: /Round 1.*Needs revision/ }).click();
    await sees(page, "Critical There is no way back");
    await page.getByRole("heading", { name: "Moving the stamps", exact: true }).waitFor();
    await inspect(page, "doc");
    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("Keep the old ones");

    await page.goto("/new?kind=ask");
    await page.getByLabel("What do you want to know?").fill("Is one stamp enough?");
    await page.getByRole("combobox").selectOption("vex");
    await press(page, "Start");
    await sees(page, "Yes, one stamp is enough.");
  }, 300_000);
});
