import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeNeeding } from "@floorforge/testkit/docker";
import { featureScript } from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { type Overrides, plan, reply, submit } from "@floorforge/testkit/project";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { counts, download, hasStatus, inspect, link, PHONE, press, sees, visit } from "./browser.ts";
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

let reviewing: Promise<void> | undefined;

const acts: Overrides = {
  "david.skill": says({ ...SKILL, script: 'echo "$1"' }),
  "steven.skill": says({ summary: "It did nothing.", script: 'echo "$1" | tr a-z A-Z' }),
  "david.draft": (call) => {
    const mended = JSON.stringify(call).includes("There is no way back");
    return reply(
      submit({ document: `# Moving the stamps\n\n1. Copy them.\n${mended ? "2. Keep the old ones.\n" : ""}` }),
    );
  },
  "vex.critique": async (call) => {
    await reviewing;
    const critical = JSON.stringify(call).includes("Keep the old ones") ? [] : ["There is no way back"];
    return reply(submit({ critical, suggestions: ["Say how long it takes"] }));
  },
  "vex.answer": says({ answer: "Yes, **one** stamp is enough." }),
  "elira.discover": says({ problem: "No ink", behaviour: "Ink", size: "large" }),
  "alba.explore": says({ findings: "There is only a README." }),
  "alba.survey": says({ setup: "", test: "" }),
  "elira.clarify": says({
    requirements: ["It stamps"],
    questions: [COLOUR, { text: "How wet?", recommended: "Dry." }, { text: "How big?", recommended: "Small." }],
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
    [forge, browser] = await Promise.all([startForge(featureScript(["ink"], acts), { env }), launchBrowser()]);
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
    await press(page, "Promote");
    await sees(page, "Nothing was changed");
    writeFileSync(join(skills, "shout/SKILL.md"), "Mine");
    await press(page, "Promote");
    await sees(page, /Not promoted: .* holds a different skill. Tick/);
    await page.getByLabel("Replace a different").check();
    await press(page, "Promote");
    await sees(page, "It replaced the different skill");
    await inspect(page, "skill");

    await failing;
    await link(page, "Skills").click();
    await link(page, "Task Do the impossible").waitFor();
    await link(page, "Task Shout a text").waitFor();
    expect(await page.getByRole("listitem").filter({ hasText: "ToolBash" }).count()).toBe(1);
    await inspect(page, "skills");
    await page.setViewportSize(PHONE);
    await link(page, /Skill Signed shout Task: Shout a text Tools: Bash, Read/).waitFor();
    await link(page, /0\/1 passed Unsigned/).click();
    await sees(page, "It failed 1 of its 1 examples");
    expect(await counts(page, "button", "Promote")).toBe(0);
  }, 300_000);

  test("on a phone, a feature is started, answered, delivered and updated; a shared gateway proves it from a bundle", async () => {
    const repo = join(forge.dir, "post-office");
    mkdirSync(repo);
    writeFileSync(join(repo, "README.md"), "Stamps\n");
    const commit = "git init -q && git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start";
    execFileSync("sh", ["-c", commit], { cwd: repo });
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await page.setViewportSize(PHONE);
    await page.goto("/new?kind=feature");
    await page.getByLabel("What should change?").fill("Add ink");
    await page.getByLabel("Its full path").fill(forge.dir);
    await press(page, "Start");
    await sees(page, "is not in a git repository");
    await page.getByLabel("Its full path").fill(repo);
    await press(page, "Start");
    await page.waitForURL(/goals/);
    const goal = { id: page.url().split("/").at(-1) };
    const answer = "---\nshade: Vermilion\n---\n__and__ *no* other";
    await page.getByLabel(COLOUR.text).fill(answer);
    await page.getByLabel("How wet?").fill("");
    await page.reload();
    await inspect(page, "questions");
    await press(page, "Send the answers");
    await hasStatus(page, "Needs approval");
    await inspect(page, "blueprints");
    await page.getByText("Ask for changes").click();
    await page.getByLabel("What should change?").fill("Use less ink");
    await press(page, "Revise “clean” with my feedback");
    await sees(page, "What this revision changed");
    await sees(page, "Use less ink");
    await press(page, "Build “clean”");

    await page.getByText("03-requirements.md").click();
    const paper = page.locator("details", { hasText: "03-requirements.md" }).locator(".markdown");
    expect(await paper.locator("pre").innerText()).toBe(`${answer}\n`);
    const [decided, assumed] = (await paper.innerText()).split("Assumptions");
    expect([decided, assumed]).toEqual([expect.not.stringMatching(/Dry|Small/), expect.stringMatching(/Dry.*Small/s)]);
    await page.getByText("04-architecture.md").click();
    await sees(page, "The chosen blueprint: clean");
    await page.getByText("The summary", { exact: true }).waitFor();
    await press(page, "Send the answers");
    await hasStatus(page, "Met");

    const git = (...args: string[]) => execFileSync("git", args, { cwd: repo, encoding: "utf8" });
    for (const args of [[], [goal.id]]) expect((await forge.cli("status", ...args)).stdout).toContain("undelivered");
    await press(page, "Deliver");
    await sees(page, `Branch: floorforge/add-ink, in ${repo}`);
    await inspect(page, "feature-met");
    expect((await forge.cli("status", goal.id)).stdout).not.toContain("undelivered");
    git("apply", "--index", await (await download(page, "Patch")).path());
    expect(git("write-tree")).toBe(git("rev-parse", "floorforge/add-ink^{tree}"));

    git("reset", "--quiet", "--hard");
    git("bundle", "create", "--quiet", join(forge.dir, "work.bundle"), "HEAD", "--branches");
    git("switch", "--quiet", "floorforge/add-ink");
    writeFileSync(join(repo, "README.md"), "Stamps, by hand\n");
    await press(page, "Update");
    await press(page, "Start the update");
    await sees(page, "Your uncommitted edits are taken in: README.md");
    await link(page, "Diff").click();
    await sees(page, "+Stamps, by hand");
    await inspect(page, "diff");
    await forge.command(goal, "cancel").catch(() => "It has ended.");

    const proxied = { "x-forwarded-for": "192.0.2.1" };
    const asked = { kind: "prove", text: "Add ink" };
    const statusOf = async (path, body) => (await forge.api(path, body, proxied)).status;
    expect(await statusOf("/v1/repository-goals", { ...asked, folder: repo })).toBe(403);
    expect(await statusOf(`/v1/goals/${goal.id}/local`, { name: "deliver" })).toBe(403);
    await page.setExtraHTTPHeaders(proxied);
    await page.goto("/new?kind=prove");
    await page.getByLabel("What was asked for?").fill(asked.text);
    await page.getByLabel("By default HEAD").fill("floorforge/add-ink");
    await page.getByLabel("as a git bundle").setInputFiles(join(repo, "README.md"));
    await press(page, "Start");
    await sees(page, "The bundle: it is no whole git bundle");
    await inspect(page, "new-proof");
    await page.getByLabel("as a git bundle").setInputFiles(join(forge.dir, "work.bundle"));
    await press(page, "Start");
    await page.waitForURL(/goals/);
    const proof = await forge.command({ id: page.url().split("/").at(-1) }, "cancel");
    const typed = await forge.cli("prove", asked.text, "--repo", repo, "--detach", "--json");
    const { base } = await forge.command(JSON.parse(typed.stdout), "cancel");
    expect([proof.kind, proof.base], "both name the same files").toEqual(["prove", base]);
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
    const saved = async () => readFileSync(await (await download(page, "Download")).path(), "utf8");
    expect(await saved()).toMatch(/review_verdict: APPROVED.*Keep the old ones/s);

    const reviews = Promise.withResolvers<void>();
    reviewing = reviews.promise;
    await page.setViewportSize(PHONE);
    await page.goto("/new?kind=doc");
    await page.getByLabel("What should be written?").fill("A hasty plan");
    await page.getByLabel("Most rounds").fill("1");
    await press(page, "Start");
    await sees(page, "Under review");
    await sees(page, "Copy them.");
    reviews.resolve();
    await hasStatus(page, "Blocked");
    expect(await saved()).toMatch(/review_verdict: NEEDS_REVISION.*Copy them/s);

    await page.goto("/new?kind=ask");
    await page.getByLabel("What do you want to know?").fill("Is one stamp enough?");
    await page.getByRole("combobox").selectOption("vex");
    await press(page, "Start");
    await sees(page, "Yes, one stamp is enough.");
  }, 300_000);
});
