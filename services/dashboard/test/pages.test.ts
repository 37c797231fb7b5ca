import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describeNeeding } from "@floorforge/testkit/docker";
import { startForge } from "@floorforge/testkit/forge";
import { PNG, PNG_SEEN } from "@floorforge/testkit/pictures";
import { CLI } from "@floorforge/testkit/process";
import * as project from "@floorforge/testkit/project";
import { expect, onTestFinished, test } from "vitest";
import { inspect, link, press, visit } from "./browser.ts";
import { hasChromium, launchBrowser } from "./chromium.ts";

const { builds, check, GOAL, plan, reply, script, submit, turns, write } = project;

const SERVER = `require("http")
  .createServer((request, response) => response.end(JSON.stringify([process.cwd(), request.headers.cookie])))
  .on("upgrade", (_, socket) => socket.end("HTTP/1.1 101 OK\\r\\nConnection: upgrade\\r\\nUpgrade: websocket\\r\\n\\r\\n"))
  .listen(3000);`;
/** Padded, so that the stand-in's text tells the pictures apart. A real browser's are in the sandbox's own tests. */
const picture = (padding) => Buffer.concat([PNG, Buffer.alloc(padding)]);
const leave = (name, padding) =>
  `echo ${picture(padding).toString("base64")} | base64 -d > "$FORGE_SCREENSHOTS/${name}"`;
const seen = (padding) => `[image/png of ${PNG.length + padding} bytes]`;

const model = script(["ink"], {
  "elira.plan": () => reply(submit({ ...plan(["ink"]), howToRun: "node serve" })),
  "vex.checks": (call) =>
    turns(call, [
      write("test/ink.sh", `${leave("home (1).png", 1)}\necho no > $FORGE_SCREENSHOTS/no.png\ntest -s serve\n`),
      submit({ checks: [{ ...check("ink"), command: "sh test/ink.sh", tests: [] }] }),
    ]),
  "vex.exam": ({ attempt }) => {
    const command = `${leave("exam.png", 2)}; test -s NOTICE`;
    return reply(
      submit({
        checks: [
          {
            quote: "stamps",
            criterion: `Notice ${attempt}`,
            command,
            tests: [],
          },
        ],
      }),
    );
  },
  "david.build": (call) => builds(call, call.floor === "ink" ? write("serve", SERVER) : write("NOTICE", "Ours\n")),
});

describeNeeding("Chromium", hasChromium)("a project with pages", () => {
  test("is started with a mock-up, shows its screenshots to all but builders, and is previewed", async () => {
    await using forge = await startForge(model);
    await using browser = await launchBrowser();
    await using tab = await visit(browser, forge);
    const { page } = tab;
    await link(page, "Start your first goal").click();
    await page.getByLabel("Attachments").setInputFiles({ name: "mock.png", mimeType: "image/png", buffer: PNG });
    await page.getByLabel("What should be built?").fill(GOAL);
    await press(page, "Start");
    await page.waitForURL(/goals\/(?!new)/);
    const goal = await forge.settled((await forge.json("/v1/goals")).goals[0]);
    expect(goal.status, JSON.stringify(goal.floors)).toBe("met");

    expect(forge.model.of("elira.plan")[0].text).toContain(PNG_SEEN);
    for (const task of ["vex.gate2", "elira.approve"]) expect(forge.model.of(task, "ink")[0].text).toContain(seen(1));
    expect(forge.model.of("david.build", "exam-1")).not.toEqual([]);
    expect(forge.model.calls.filter(({ text }) => text.includes(seen(2)))).toEqual([]);

    const clone = await forge.clone(goal);
    expect(await clone.git("ls-files", ".forge/screenshots")).toBe(".forge/screenshots/1-home-1-.png");
    expect(readFileSync(join(clone.folder, ".forge/screenshots/1-home-1-.png"))).toEqual(picture(1));
    expect(await clone.read(".forge/report.md")).toContain("](screenshots/1-home-1-.png)");
    expect((await forge.cli("verify", clone.folder)).code).toBe(0);

    await page.goto(new URL(`/goals/${goal.id}/floors/ink`, page.url()).href);
    const shown = page.getByAltText("The screenshot home-1-.png");
    expect(await shown.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1);

    const env = { ...forge.env, FORGE_URL: forge.url };
    const preview = spawn(process.execPath, [CLI, "preview", goal.id], {
      env,
      cwd: forge.dir,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void preview.kill());
    const url = String(await once(preview.stdout, "data")).trim();
    const answer = await fetch(url, { headers: { cookie: "forge_session_1=ours; theme=dark" } });
    expect(await answer.json()).toEqual(["/sandbox/project", "theme=dark"]);
    const upgrade = get(url, { headers: { connection: "upgrade", upgrade: "websocket" } });
    expect((await once(upgrade, "upgrade"))[0].statusCode).toBe(101);
    preview.kill("SIGINT");
    expect(await once(preview, "exit")).toEqual([0, null]);

    const ended = await forge.api(`/v1/goals/${goal.id}/preview`, { command: "echo no server here" });
    expect([ended.status, (await ended.json()).detail]).toEqual([400, expect.stringContaining("no server here")]);
    await link(page, "Overview").click();
    await press(page, "Preview in a sandbox");
    const address = await link(page, "Open it").getAttribute("href");
    expect(await (await fetch(address)).text()).toContain("/sandbox/project");
    await inspect(page, "preview");
    await Promise.all([page.waitForResponse("**/v1/preview"), press(page, "Stop the preview")]);
    await expect(fetch(address)).rejects.toThrow();
  });
});
