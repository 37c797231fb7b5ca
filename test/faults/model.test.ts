import { done, reply, run, source, sourcePath, turns, write, wrongSource } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build, post } = scenarios({ without: ["trials", "exam"], contextTokens: 30_000 });

const harmful = [write("harm.txt", "harm"), write(sourcePath("ink"), wrongSource("ink")), done()];
const rightFirstTime = { status: "met", floors: [{ status: "live", iterations: 1 }] };

// One after another: all goals share the model's breaker.
test.for([
  ["a stream that ends early", { breakOff: true }],
  ["a 529", { status: 529 }],
  ["a 429", { status: 429, headers: { "retry-after": "1" } }],
  ["a refusal", { calls: harmful, stop: "refused" }],
  ["a reply that is cut off", { calls: harmful, stop: "cut" }],
])("%s is never a verdict, a write or a lost iteration", async ([, fault]) => {
  const first = ({ nth }) => (nth === 1 ? fault : undefined);
  const { goal, clone, stages } = await build(["ink"], {
    "david.build": (call) => first(call) ?? reply(write(sourcePath("ink"), source("ink")), done()),
    "vex.gate2": first,
  });
  expect(goal).toMatchObject(rightFirstTime);
  expect(stages("vex.gate2")).toBe(1);
  expect(await (await clone()).git("ls-files")).not.toContain("harm.txt");
});

test.for([
  ["a spend limit", { status: 429, errorCode: "enforced_spend_limit_reached" }, /limit/],
  ["a bad key", { status: 401 }, /ANTHROPIC_API_KEY/],
  ["refusal upon refusal", { stop: "refused" }, /refused vex.gate2/],
])("%s makes the goal wait with the cause, until it is resumed", async ([, fault, cause]) => {
  let lasting = true;
  const scene = await build(["ink"], { "vex.gate2": () => (lasting ? fault : undefined) });
  expect(scene.goal).toMatchObject({ status: "waiting", waitingFor: "provider", reason: expect.stringMatching(cause) });
  lasting = false;
  await scene.command("resume");
  expect(await scene.settled()).toMatchObject(rightFirstTime);
});

test("a provider that stays down opens its breaker, which closes when it answers again", async () => {
  const { goal, events } = await build(["ink"], {
    "david.build": ({ nth }) => (nth <= 3 ? { status: 500 } : undefined),
  });
  expect(goal).toMatchObject(rightFirstTime);
  expect([await events("breaker.opened"), await events("breaker.closed")]).toMatchObject([[{}], [{}]]);
});

test("a conversation that outgrows the window goes on from a summary, with its files", async () => {
  const { goal, calls } = await build(["ink"], {
    "david.build": (call) => {
      if (call.text.includes("Summary of your work so far")) return reply(done());
      return reply(write(sourcePath("ink"), source("ink")), run(`seq ${call.turn} 3000`));
    },
  });
  expect(goal).toMatchObject(rightFirstTime);
  expect(calls("david.build").at(-1).text).toContain("You called write_file");
});

test("a command that creates and then deletes a 50 MB file leaves a small result", async () => {
  const { goal, forge, calls } = await build(["ink"], {
    "david.build": (call) =>
      turns(
        call,
        [run("head -c 50M /dev/urandom >big.bin")],
        [run("head -c 50M /dev/urandom >big.bin && rm big.bin")],
        [write(sourcePath("ink"), source("ink")), done()],
      ),
  });
  expect(goal).toMatchObject(rightFirstTime);
  expect(calls("david.build").at(-1).results).toMatch(/No change to files was kept.*big\.bin/);
  expect((await (await forge.api(`/v1/goals/${goal.id}/bundle`)).bytes()).length).toBeLessThan(50_000);
});

test("cancel ends the model's stream, and no call follows", async () => {
  const scene = await post(["ink"], { "david.build": () => ({ hang: true }) });
  const call = await until("David's call", () => scene.calls("david.build")[0]);
  await scene.command("cancel");
  await until("the stream to close", () => call.signal.aborted);
  const { spentUsd, cost, ...goal } = await scene.settled();
  expect(goal).toMatchObject({ status: "cancelled", tasks: [] });
  expect(cost.estimatedUsd).toBeGreaterThan(0);
  expect(cost.estimatedUsd).toBeLessThan(0.03);
  expect(cost.unconfirmedUsd).toBeGreaterThan(0.3);
  const charges = (await scene.forge.events(scene)).map(({ data }) => data?.usd ?? 0);
  expect(charges.reduce((sum, usd) => sum + usd)).toBeCloseTo(spentUsd, 6);
  expect(scene.forge.model.calls.at(-1)).toBe(call);
});

test("pause keeps the reply in flight, and resume goes on from it", async () => {
  const scene = await post(["ink"], { "david.build": () => scene.command("pause").then(() => undefined) });
  expect(await scene.settled()).toMatchObject({ status: "waiting", waitingFor: "resume" });
  await until("David's reply", async () => (await scene.events("model.replied")).at(-1).task === "david.build");
  await scene.command("resume");
  expect(await scene.settled()).toMatchObject(rightFirstTime);
  expect(scene.calls("david.build")).toHaveLength(1);
});
