import { startForge } from "@floorforge/testkit/forge";
import { CLI } from "@floorforge/testkit/process";
import { script } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { SANDBOX } from "./support.ts";

const [ENTER, CLEAR_LINE, CTRL_C] = ["\r", "\u0015", "\u0003"];

// util-linux's `script` supplies the terminal; the one of macOS takes other arguments.
test.runIf(process.platform === "linux")(
  "a terminal asks for budget and approval, shows floors live, and pauses",
  async () => {
    await using forge = await startForge(script(["ink"], { "david.build": () => ({ hang: true }) }), { env: SANDBOX });
    const command = `stty cols 100 rows 40; exec "${process.execPath}" "${CLI}" build Stamps --budget 0.01 --review-plan`;
    const env = { ...forge.env, FORGE_URL: forge.url, TERM: "xterm", NO_COLOR: "1" };
    const terminal = execa("script", ["-qec", command, "/dev/null"], {
      cwd: forge.dir,
      env,
      extendEnv: false,
      reject: false,
    });
    onTestFinished(() => void terminal.kill());
    let screen = "";
    terminal.stdout.on("data", (chunk) => (screen += chunk));
    const type = async (after: RegExp, keys: string) => {
      await until(`${after} on the screen`, () => after.test(screen), 60_000);
      terminal.stdin.write(keys);
    };

    await type(/Raise the budget/, ENTER);
    await type(/New total/, `${CLEAR_LINE}7${ENTER}`);
    await type(/Build this plan\?/, ENTER);
    await type(/ink +RUNNING +david\.build +iteration 1/, CTRL_C);

    expect((await terminal).exitCode).toBe(3);
    expect(screen).toMatch(/of \$7\.00.*ink +HALTED/s);
    expect(screen).toContain("To go on: floorforge resume g");
    expect(screen).not.toMatch(/\[3\dm/);
  },
);
