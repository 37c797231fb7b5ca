import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blueprint, featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { plan, reply, submit } from "@floorforge/testkit/project";
import { expect, test } from "vitest";
import { repositoryWith } from "./support.ts";

/** Settings with which apt knows of one package, stamp-press, whatever lists the machine has. */
function aptConfigIn(dir) {
  mkdirSync(join(dir, "lists/partial"), { recursive: true });
  writeFileSync(join(dir, "Packages"), "Package: stamp-press\nVersion: 1\nArchitecture: all\n");
  writeFileSync(join(dir, "sources.list"), `deb [trusted=yes] file:${dir} ./\n`);
  const config = join(dir, "apt.conf");
  writeFileSync(config, `Dir::Etc "${dir}"; Dir::Cache "${dir}"; Dir::State::lists "${dir}/lists";\n`);
  execFileSync("apt-get", ["update"], { env: { ...process.env, APT_CONFIG: config }, stdio: "pipe" });
  return config;
}

test("what cannot be had makes the goal wait, and a misspelt package goes back to its author", async () => {
  using apt = mkdtempDisposableSync(join(tmpdir(), "apt-"));
  const learning =
    (fields) =>
    ({ text }) =>
      reply(submit({ ...fields, packages: [text.includes("by the name stamp-pres.") ? "stamp-press" : "stamp-pres"] }));
  const script = featureScript(["ink"], {
    "elira.plan": learning(plan(["ink"])),
    "elira.design": learning(blueprint(["ink"])),
  });
  const env = { FORGE_SANDBOX: "bubblewrap", APT_CONFIG: aptConfigIn(apt.path), HOME_KEY: "not for any repository" };
  await using forge = await startForge(script, { env });
  const withSettings = async (name, settings) => {
    const repo = repositoryWith(join(forge.dir, name), {
      "floorforge.json": JSON.stringify({ test: "true", ...settings }),
    });
    return JSON.parse((await forge.cli("feature", "Stamp", "--repo", repo, "--yes", "--json")).stdout);
  };
  const goals = await Promise.all([
    forge.build(),
    withSettings("blueprint", { setup: "" }),
    withSettings("package", { setup: "", packages: ["stamp-pres"] }),
    withSettings("image", { image: "stamps:1" }),
    withSettings("secret", { setup: "true", setupSecrets: ["HOME_KEY"] }),
  ]);
  expect(goals.map(({ status, reason }) => `${status}: ${reason}`)).toEqual([
    expect.stringMatching(/^waiting: .*install stamp-press /),
    expect.stringMatching(/^waiting: .*install stamp-press /),
    expect.stringMatching(/^failed: .*by the name stamp-pres\./),
    expect.stringMatching(/^waiting: .*stamps:1 needs Docker/),
    expect.stringMatching(/^waiting: .*set FORGE_SETUP_SECRET_HOME_KEY/),
  ]);
  expect(forge.model.of("david.build")).toEqual([]);
});
