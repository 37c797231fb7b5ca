import { join } from "node:path";
import { featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { plan, reply, submit } from "@floorforge/testkit/project";
import { expect, test } from "vitest";
import { repositoryWith } from "./support.ts";

test("an image, a package or a secret that cannot be had makes the goal wait, and is named", async () => {
  const asksForPackage = () => reply(submit({ ...plan(["ink"]), packages: ["no-such-stamp-press"] }));
  const env = { FORGE_SANDBOX: "bubblewrap", HOME_KEY: "not meant for any repository" };
  await using forge = await startForge(featureScript(["ink"], { "elira.plan": asksForPackage }), { env });
  const withSettings = async (name, settings) => {
    const repo = repositoryWith(join(forge.dir, name), {
      "floorforge.json": JSON.stringify({ test: "true", ...settings }),
    });
    return JSON.parse((await forge.cli("feature", "Stamp", "--repo", repo, "--yes", "--json")).stdout);
  };
  const goals = await Promise.all([
    forge.build(),
    withSettings("image", { image: "stamps:1" }),
    withSettings("secret", { setup: "true", setupSecrets: ["HOME_KEY"] }),
  ]);
  expect(goals.map(({ status, reason }) => `${status}: ${reason}`)).toEqual([
    expect.stringMatching(/^waiting: .*install no-such-stamp-press/),
    expect.stringMatching(/^waiting: .*stamps:1 needs Docker/),
    expect.stringMatching(/^waiting: .*set FORGE_SETUP_SECRET_HOME_KEY/),
  ]);
  expect(forge.model.of("david.build")).toEqual([]);
});
