import { execFileSync } from "node:child_process";
import { usd } from "@floorforge/client";
import { policyFor } from "@floorforge/contracts";
import { describeNeeding } from "@floorforge/testkit/docker";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import * as project from "@floorforge/testkit/project";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { counts, download, hasStatus, inspect, link, PHONE, press, sees, visit } from "./browser.ts";
import { hasChromium, launchBrowser } from "./chromium.ts";

const { builds, check, GOAL, plan, reply, script, source, sourcePath, submit, turns, write, wrongSource } = project;

const HOSTILE = `<img src="/trap" onerror="alert(1)"><script>alert(2)</script>`;
const HOSTILE_MARKDOWN = `${HOSTILE}\n\n![picture](/trap) [press me](javascript:alert(3)) &amp; **bold**`;

describeNeeding("Chromium", hasChromium)("builds in the dashboard", () => {
  let forge: Forge;
  let browser: Browser;
  let acts: project.Overrides = {};
  let floors = ["ink"];

  beforeAll(async () => {
    const model = (call) => script(floors, { ...project.shellChecks, ...acts })(call);
    [forge, browser] = await Promise.all([startForge(model), launchBrowser()]);
  });
  afterEach(() => {
    [acts, floors] = [{}, ["ink"]];
  });
  afterAll(() => Promise.all([browser?.close(), forge?.[Symbol.asyncDispose]()]));

  test("a build is started, approved, followed, inspected, fixed and downloaded", async () => {
    const south = Promise.withResolvers<undefined>();
    floors = ["ink", "north", "south"];
    acts = {
      async "david.build"(call) {
        if (call.floor === "north") return builds(call, write(sourcePath("north"), wrongSource("north")));
        if (call.floor !== "south") return undefined;
        if (call.turn > 0) await south.promise;
        return turns(call, [write(sourcePath("south"), source("south"))], [project.done()]);
      },
    };
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await sees(page, "Nothing has been built yet");
    await inspect(page, "empty");

    await link(page, "Start your first goal").click();
    await page.getByLabel("What should be built?").fill(GOAL);
    await page.getByLabel("Show me the plan").check();
    await page.getByLabel("Budget").fill("7.5");
    await inspect(page, "new-build");
    await page.keyboard.press("Control+Enter");
    await hasStatus(page, "Needs approval");
    await sees(page, "north stamps a word");
    await sees(page, "of $7.50");
    await inspect(page, "approval");
    await press(page, "Approve");

    await link(page, /north stamp Live.*2 iterations/).waitFor();
    await link(page, /south stamp Running David Building/).waitFor();
    await inspect(page, "running");
    await link(page, /David Building · south/).click();
    await sees(page, "write_file");
    await sees(page, "+export const south");
    await inspect(page, "stage");
    south.resolve(undefined);
    await hasStatus(page, "Met");

    await link(page, "Overview").click();
    await page
      .getByRole("list", { name: "Your words" })
      .getByRole("listitem")
      .filter({ hasText: GOAL })
      .getByText("Examined and passed")
      .waitFor();
    await sees(page, /^Mutants: /);
    await inspect(page, "met");
    await link(page, /north stamp/).click();
    await page.getByText("north stamps a word").click();
    await sees(page, "$ sh test/north.sh");
    await inspect(page, "criteria");
    await link(page, "Attempts").click();
    await sees(page, '-export const north = () => "smudge";');
    await inspect(page, "attempts");
    await link(page, "Verdicts").click();
    await page.locator("summary", { hasText: /Checking.*Failed/ }).click();
    await sees(page, "Exit status 1");
    await page.locator("summary", { hasText: "Trials" }).click();
    await sees(page, /\d runs; 0 checks passed only sometimes/);
    await inspect(page, "verdicts");
    await link(page, "Transcripts").click();
    await page.locator("summary", { hasText: "Steven" }).click();
    await page.locator("summary", { hasText: "write_file" }).click();
    await sees(page, "export const north = (word)");
    await inspect(page, "transcripts");
    await link(page, "Timeline").click();
    await page.getByRole("row", { name: /^Steven \S+s .?\$/ }).waitFor();
    const { cost } = await forge.json(`/v1${new URL(page.url()).pathname.replace("/timeline", "")}`);
    const byTask = page.locator("section", { hasText: "Cost by task" }).getByRole("row");
    expect(await byTask.count()).toBe(Object.keys(cost.byTask).length + 1);
    expect(await byTask.filter({ hasText: "Patching" }).innerText()).toContain(usd(cost.byTask["steven.fix"]));
    await inspect(page, "timeline");

    acts = {
      "vex.checks": (call) => {
        const complaint = { criterion: "ink is blue", command: "grep -q blue lib/ink.mjs", tests: [] };
        const checks = [{ ...check("ink"), command: "sh test/ink.sh", tests: [] }, complaint];
        return turns(call, [write("test/blue.sh", `${complaint.command}\n`), submit({ checks })]);
      },
      ...project.everyBuilder((call) => builds(call, write(sourcePath("ink"), `${source("ink")}// blue\n`))),
    };
    await press(page, "Ask for a fix");
    await press(page, "Start the fix");
    await page.getByRole("alert").getByText("say what is wrong with it").waitFor();
    await page.getByLabel("What is wrong?").fill("The ink should be blue");
    await inspect(page, "fix");
    await press(page, "Start the fix");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await link(page, "Files").click();
    await page.setViewportSize(PHONE);
    await link(page, "ink.mjs").click();
    await expect
      .poll(async () => (await page.getByText("export const ink").boundingBox())?.y)
      .toBeLessThan(PHONE.height - 40);
    await sees(page, "// blue");
    await hasStatus(page, "Met");
    await inspect(page, "files");

    const archive = await download(page, "Download");
    expect(archive.suggestedFilename()).toBe("a-small-library-that-stamps-words.tar.gz");
    expect(
      execFileSync("tar", ["-xzOf", await archive.path(), "a-small-library-that-stamps-words/lib/ink.mjs"]).toString(),
    ).toContain("// blue");
  }, 400_000);

  test("a goal gets more budget, is paused, and is cancelled by keyboard", async () => {
    const never = Promise.withResolvers<undefined>();
    acts = { "elira.plan": () => never.promise };
    const goal = await forge.post({ text: "A harbour clock", budgetUsd: 0.01 });
    await using tab = await visit(browser, forge, goal.id);
    const { page } = tab;
    await hasStatus(page, "Needs budget");
    await sees(page, `${usd((await forge.goal(goal)).neededUsd)} is enough for the next call's worst case`);
    await inspect(page, "budget");
    await page.getByLabel("whole budget").fill("2000000");
    await press(page, "Resume");
    await sees(page, "The budget: must be at most 1,000,000");
    await page.getByLabel("whole budget").fill("12");
    await press(page, "Resume");
    await press(page, "Pause");
    await hasStatus(page, "Paused");
    await page.getByRole("button", { name: "Cancel" }).press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await hasStatus(page, "Cancelled");
    await page.route("**/v1/goals/*", (route) => route.fulfill({ status: 503, json: { detail: "No archive." } }));
    await sees(page, "This page will catch up by itself. No archive.");
    never.resolve(undefined);
    expect(await forge.goal(goal)).toMatchObject({ status: "cancelled", budgetUsd: 12 });
  });

  test("a blocked goal says why, and its stages and files are served within limits", async () => {
    floors = ["ink", "north", "south", "desk"];
    const large = "A line of a large file.\n".repeat(50_000);
    acts = {
      "*"(call) {
        if (!/build|fix/.test(call.task)) return undefined;
        if (call.floor === "south") return builds(call, write(sourcePath("south"), wrongSource("south")));
        if (call.floor !== "ink") return undefined;
        const files = "printf 'a\\0b' > seal.bin; yes 'A line of a large file.' | head -50000 > large.txt";
        return builds(call, write(sourcePath("ink"), source("ink")), project.run(files));
      },
    };
    const goal = await forge.build({ text: "A leaning tower" });
    await using tab = await visit(browser, forge, goal.id);
    const { page } = tab;
    await link(page, /south stamp Blocked.*5 iterations \+ Rescue/).waitFor();
    await link(page, /desk stamp Skipped/).waitFor();
    await inspect(page, "blocked");
    await press(page, "Ask for a fix");
    expect(await page.getByRole("combobox").inputValue()).toBe("south");

    const path = `/v1/goals/${goal.id}`;
    const stage = (await forge.events(goal)).find(({ task }) => task === "david.build")?.stage;
    expect(await forge.json(`${path}/file?path=seal.bin`)).toMatchObject({ text: null, bytes: 3 });
    const { text, ...facts } = await forge.json(`${path}/file?path=large.txt`);
    expect([text === large.slice(0, 512 * 1024), facts]).toMatchObject([true, { clipped: true, bytes: large.length }]);
    expect((await forge.json(`${path}/stages/${stage}/diff`)).clipped).toBe(true);
    const missing = ["file?path=nothing", "file?path=lib", "stages/nothing/diff", "floors/nothing/proof"];
    for (const rest of missing) expect((await forge.api(`${path}/${rest}`)).status, rest).toBe(404);
    expect((await forge.api(`${path}/file?path=../outside`)).status).toBe(400);

    acts = {};
    await press(page, "Start the fix");
    await hasStatus(page, "Met");
    await link(page, /south stamp Live Proven after a fix.*6 iterations \+ Rescue/).click();
    await sees(page, "First building · 5 iterations + Rescue · Blocked");
    await sees(page, "Fix 1 · 1 iteration · Live");
    expect((await forge.cli("status", goal.id)).stdout).toContain("iteration 5 + rescue, fix: iteration 1");
    await inspect(page, "history");
  }, 300_000);

  test("a page that lost its connection catches up, with each event once", async () => {
    const goal = await forge.post({ text: "A lighthouse log", reviewPlan: true });
    await using tab = await visit(browser, forge, goal.id);
    const { page, line } = tab;
    await hasStatus(page, "Needs approval");
    await link(page, /^Activity/).click();
    await sees(page, "Planned: ink");
    line.cut();
    await sees(page, "The connection is lost");
    await inspect(page, "offline");
    await forge.command(goal, "answers", { approve: true });
    await forge.settled(goal);
    line.mend();

    await hasStatus(page, "Met");
    await sees(page, "The goal is met");
    const times = await page.locator("time").evaluateAll((all) => all.map(({ dateTime }) => dateTime));
    expect(times.reverse()).toEqual((await forge.events(goal)).map(({ at }) => at));
    expect(await page.getByRole("alert").count()).toBe(0);

    await page.getByLabel("Filter the events").fill("red run · INK sound");
    await sees(page, /^1 event$/);
  });

  test("a new goal's text is kept, and a try whose answer was lost is found again", async () => {
    await using tab = await visit(browser, forge);
    const { page, line } = tab;
    await link(page, "New goal").click();
    await page.getByLabel("What should be built?").fill("A ferry's timetable");
    await page.getByLabel("Thorough").check();
    await page.getByRole("radio", { name: "Feature" }).check();
    expect(await page.getByLabel("What should change?").inputValue()).toBe("A ferry's timetable");
    await inspect(page, "new-feature");
    await link(page, "Skills").click();
    await page.goto("/new");
    expect(await page.getByLabel("What should be built?").inputValue()).toBe("A ferry's timetable");
    await page.getByLabel("Budget").fill("0.01");

    const sent = Promise.withResolvers();
    const loseAnswer = async (route) => {
      sent.resolve(
        await (await route.fetch({ headers: { ...route.request().headers(), origin: line.origin } })).json(),
      );
      line.cut();
      await route.abort();
    };
    await page.route("**/v1/goals", loseAnswer, { times: 1 });
    await press(page, "Start");
    await sees(page, "Floorforge does not answer");
    line.mend();
    await page.getByText("Floorforge does not answer").waitFor({ state: "detached" });
    await page.getByLabel("Budget").fill("0.02");
    await press(page, "Start");
    const first = await sent.promise;
    expect(await link(page, "Open that goal").getAttribute("href")).toBe(`/goals/${first.id}`);
    expect((await forge.json(`/v1/goals/${first.id}/recording`)).policy).toEqual(
      policyFor({ kind: "build", thorough: true }),
    );
    await press(page, "Start");
    await sees(page, "of $0.02");
    await link(page, "New goal").click();
    expect(await page.getByLabel("What should be built?").inputValue()).toBe("");
  });

  test("on a phone, a plan is revised and built, and a fix that changes nothing says so", async () => {
    const title = "The `ink` stamp, with a title that is far too long for one line of a phone";
    const [floor] = plan(["ink"]).floors;
    const revised = { ...floor, title, description: "Edit **only** __init__.py and src/*_a*.go." };
    acts = {
      "elira.plan": ({ attempt }) =>
        reply(submit({ ...plan([]), floors: attempt > 1 ? [revised] : plan(["ink", "north"]).floors })),
    };
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await page.setViewportSize(PHONE);
    await link(page, "New goal").click();
    await page.getByLabel("What should be built?").fill(GOAL);
    await page.getByLabel("Show me the plan").check();
    await press(page, "Start");
    await page.getByText("Ask for changes").click();
    await page.getByLabel("What should change?").fill("No north, please");
    expect(await page.getByRole("button", { name: "Approve" }).isDisabled()).toBe(true);
    await press(page, "Send it back");
    await sees(page, "Dropped floor: The north stamp");
    await sees(page, "No north, please");
    await sees(page, "Edit only __init__.py and src/*_a*.go.");
    await page.getByRole("heading", { name: title.replaceAll("`", "") }).waitFor();
    await inspect(page, "revised");
    await press(page, "Approve");
    await hasStatus(page, "Met");
    const isCut = (element) => element.scrollWidth > element.clientWidth;
    expect(
      await link(page, /too long/)
        .locator("strong")
        .evaluate(isCut),
    ).toBe(false);

    await press(page, "Ask for a fix");
    await page.getByLabel("What is wrong?").fill("It smells odd");
    await press(page, "Start the fix");
    const notice = page.getByRole("region", { name: "The fix changed nothing" });
    await notice.getByText("No check reproduced the complaint").waitFor();
    await notice.getByText("It smells odd").waitFor();
    await link(page, /too long.*Its fix changed nothing 1 iteration/).waitFor();
    await inspect(page, "unchanged");

    await hasStatus(page, "Met");
    acts = { ...acts, "elira.steer": () => reply(submit({ decision: "The scent stays." })) };
    await press(page, "Tell");
    await page.getByLabel("Your message").fill("Keep the <b>scent</b>");
    await press(page, "Send the message");
    await sees(page, "The scent stays.");
    await sees(page, "Keep the <b>scent</b>");
  }, 300_000);

  test("an exam that blocks the goal can be fixed, and an overruled check is shown with Elira's reason", async () => {
    const checks = [
      { quote: "stamps", criterion: "It stamps", command: `test -s ${sourcePath("ink")}`, tests: [] },
      { quote: "words", criterion: "It sings", command: "test -s lib/song.mjs", tests: [] },
    ];
    const rulings = [{ criterion: "It sings", fault: "exam", reason: "Nobody asked for a song." }];
    acts = { "vex.exam": () => reply(submit({ checks: [{ ...checks[0], command: "test -d ." }] })) };
    await using tab = await visit(browser, forge, (await forge.build()).id);
    const { page } = tab;
    acts = { "vex.exam": () => reply(submit({ checks })), "elira.triage": () => reply(submit({ rulings })) };
    await press(page, "Ask for a fix");
    expect(await page.getByRole("combobox").inputValue()).toBe("exam");
    await press(page, "Start the fix");
    await sees(page, "Elira overruled 1 check of the exam");
    await sees(page, "Nobody asked for a song.");
    await inspect(page, "overruled");
    await link(page, /^Activity/).click();
    await link(page, "Elira Ruling on the exam").click();
    await sees(page, "The check is wrong It sings");
    await inspect(page, "triage");
  });

  test("the page says who is signed in, offers only what they may do, and notices a revoked token", async () => {
    const goal = await forge.build({ text: "A tide clock", reviewPlan: true });
    await using tab = await visit(browser, forge, goal.id);
    const { page } = tab;
    await sees(page, "admin administrator");
    for (const [name, kind, role, why] of [
      ["ada", "write", "member", "The goal is admin's"],
      ["wall", "read", "read-only", "Your token is read-only"],
    ]) {
      await page.goto(`/login?next=/goals/${goal.id}`);
      await page.getByLabel("API token").fill((await forge.json("/v1/tokens", { name, kind })).token);
      await press(page, "Sign in");
      for (const text of [`${name} ${role}`, "by admin", why, "ink stamps a word"]) await sees(page, text);
      expect(await counts(page, "button", /Approve|Cancel/)).toBe(0);
      expect(await counts(page, "link", "New goal")).toBe(kind === "write" ? 1 : 0);
    }
    await inspect(page, "read-only");
    await forge.cli("token", "revoke", "wall");
    await sees(page, "You are signed out");
  });

  test("hostile text stays text", async () => {
    const [floor] = plan(["ink"]).floors;
    const hostilePlan = { ...plan([]), summary: HOSTILE_MARKDOWN, howToRun: HOSTILE };
    acts = {
      "elira.plan": () =>
        reply(submit({ ...hostilePlan, floors: [{ ...floor, title: HOSTILE, description: HOSTILE }] })),
      "david.build": (call) => ({
        ...builds(call, write(sourcePath("ink"), source("ink")), write("README.md", HOSTILE_MARKDOWN)),
        text: HOSTILE,
      }),
    };
    const { id } = await forge.build({ text: HOSTILE });
    await using tab = await visit(browser, forge);
    const { page } = tab;
    const stage = (await forge.events({ id })).find(({ task }) => task === "david.build")?.stage;
    for (const path of [
      "/",
      `/goals/${id}`,
      ...["activity", `stages/${stage}`, "files"].map((v) => `/goals/${id}/${v}`),
    ]) {
      await page.goto(path);
      await page.locator("main > :not(header)").getByText(HOSTILE).first().waitFor();
      if (path.endsWith("files")) await sees(page, "[image: picture]");
      expect(await page.locator("main :is(img, script, a[href^=javascript])").count()).toBe(0);
    }
    expect(tab.requested.filter((url) => url.includes("/trap"))).toEqual([]);
    const injected = page.evaluate(() => Object.assign(document.body, { innerHTML: "<b>markup</b>" }));
    await expect(injected).rejects.toThrow("TrustedHTML");
    tab.faults.length = 0;
  });

  test("goals are searched, and missing pages and sessions explain themselves", async () => {
    const quoted = "Café tide tables & “moon” #phases";
    const [tides] = await Promise.all([quoted, "A kettle"].map((text) => forge.build({ text, planOnly: true })));
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await sees(page, "A kettle");
    await inspect(page, "goals");
    await page.getByLabel("Search the goals").pressSequentially("#PHASES & cafe");
    await page.getByText("A kettle").waitFor({ state: "detached" });
    expect(await link(page, quoted).getAttribute("href")).toBe(`/goals/${tides.id}`);
    const first = await forge.json("/v1/goals?status=met&search=build&limit=1");
    const second = await forge.json(`/v1/goals?status=met&search=build&limit=1&after=${first.next}`);
    expect([...first.goals, ...second.goals].map(({ text }) => text).sort()).toEqual(["A kettle", quoted]);
    await page.getByLabel("Status").selectOption("Failed");
    await sees(page, "No goal matches");

    await page.getByRole("button", { name: /^Theme/ }).dblclick();
    await page.goto("/goals/nothing");
    await sees(page, 'There is no goal with the id "nothing"');
    expect(await page.evaluate("getComputedStyle(document.body).colorScheme")).toBe("dark");
    await page.goto("/no/<b>such</b>");
    await page.getByRole("heading", { name: "There is no such page" }).waitFor();
    await link(page, "Go to the goals").click();
    await press(page, "Sign out");
    await page.waitForURL("**/login");
    await page.goto("/skills");
    expect(page.url()).toContain("/login?next=%2Fskills");
  });
});
