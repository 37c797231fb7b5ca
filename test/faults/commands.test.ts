import { plan, shellChecks } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { post, build } = scenarios({ without: ["trials", "exam"] });
const hangs = { "elira.plan": () => ({ hang: true }) };

const remove = ({ id, forge: { url, env } }) =>
  fetch(`${url}/v1/goals/${id}`, { method: "DELETE", headers: { authorization: `Bearer ${env.FORGE_TOKEN}` } });

test("no command brings the budget under what calls in flight have reserved", async () => {
  const { id, forge, calls, command } = await post(["ink"], hangs);
  await until("a call to be in flight", () => calls("elira.plan").length > 0);
  const refused = await forge.api(`/v1/goals/${id}/resume`, { budgetUsd: 0.01 });
  expect([refused.status, (await refused.json()).detail]).toEqual([409, expect.stringContaining("calls in flight")]);
  expect(await forge.goal({ id })).toMatchObject({ budgetUsd: 20, spentUsd: 0 });
  expect(await command("resume", { budgetUsd: 10 })).toMatchObject({ budgetUsd: 10 });
  await command("cancel");
});

test("a cancelled fix leaves the goal as it was, and its complaint in the events", async () => {
  let fixing = false;
  const { id, forge, goal, command, events } = await build(["ink"], {
    "vex.checks": (call) => (fixing ? { hang: true } : shellChecks["vex.checks"](call)),
  });
  fixing = true;
  await command("fix", { floor: "ink", problem: "The ink is wet" });
  const cancelled = await forge.cli("cancel", id);
  expect([cancelled.code, cancelled.stdout]).toEqual([0, expect.stringContaining("The fix is dropped")]);
  const { status, trunk, floors, proofSummary } = goal;
  expect(await forge.goal({ id })).toMatchObject({ status, trunk, floors, proofSummary, tasks: [] });
  expect((await events("goal.notice")).at(-1).message).toContain("the fix of ink: The ink is wet");
  expect(await forge.cli("resume", id, "--out", "as-it-was")).toMatchObject({ code: 0 });
  expect(await forge.cli("verify", "as-it-was")).toMatchObject({ code: 0 });

  expect(await command("fix", { floor: "ink", problem: "It still is" })).toMatchObject({ status: "running" });
  expect((await remove({ id, forge })).status).toBe(409);
  expect(await command("cancel")).toMatchObject({ status: "met" });
});

test("a command that meets a DELETE is answered, and never merely stored", async () => {
  for (const name of ["pause", "resume", "cancel", "answers"]) {
    const scene = await post(["ink"], hangs);
    await scene.command("cancel");
    const [commanded, removed] = await Promise.all([
      scene.forge.api(`/v1/goals/${scene.id}/${name}`, {}),
      remove(scene),
    ]);
    expect(removed.status).toBe(204);
    expect(commanded.status).toBeOneOf([404, 409]);
    expect((await scene.forge.api(`/v1/goals/${scene.id}`)).status).toBe(404);
  }
});

test("a plan's limits are checked first, and an error lists its first few problems", async () => {
  const { forge, command } = await post(["ink"], hangs);
  await command("cancel");
  const refusalOf = async (floors) => {
    const response = await forge.api("/v1/goals", { text: "A goal", plan: { floors } });
    expect(response.status).toBe(400);
    return (await response.json()).detail;
  };
  expect(await refusalOf(Array(30_000).fill({}))).toBe("plan.floors: The plan has 30000 floors; the limit is 50.");
  expect(await refusalOf(Array(50).fill({}))).toMatch(/^plan\.floors\.0\.id: .{0,1500}; and 190 more$/);
  const [floor] = plan(["ink"]).floors;
  expect(await refusalOf([{ ...floor, dependsOn: Array(30_000).fill("none") }])).toMatch(/^.{0,1500} and 29990 more$/);
});

test("control codes reach a report as text", async () => {
  const codes = "\u0000\u001b[2J\u009b1m\u202e";
  const { floors, ...recipe } = plan(["ink"]);
  const loud = { ...recipe, howToRun: `node .${codes}`, floors: [{ ...floors[0], title: `Ink${codes}` }] };
  const scene = await post(["ink"], {}, { plan: loud });
  expect((await scene.settled()).status).toBe("met");
  const { read } = await scene.clone();
  const [report, saved] = [await read(".forge/report.md"), await read(".forge/plan.json")];
  expect(report + saved).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
  expect(report).toContain("node .\\u0000\\u001b[2J\\u009b1m\\u202e");
  expect(JSON.parse(saved).howToRun).toBe(loud.howToRun);
});
