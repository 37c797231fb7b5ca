import {
  builds,
  everyBuilder,
  plan,
  reject,
  reply,
  source,
  sourcePath,
  submit,
  write,
} from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build, post } = scenarios();

/** Answers none of the calls that wait on it until this many are in flight at once. */
function together(count) {
  const { promise, resolve } = Promise.withResolvers();
  let waiting = 0;
  return () => {
    if (++waiting === count) resolve();
    return promise;
  };
}

test.concurrent("only a floor with questions is researched, and Alba is asked them", async () => {
  const [ink, north] = plan(["ink", "north"]).floors;
  const floors = [ink, { ...north, research: ["Which way is north?"] }];
  const { goal, calls } = await build(["ink"], { "elira.plan": () => reply(submit({ ...plan([]), floors })) });
  expect(goal.status).toBe("met");
  expect([...calls("alba.research"), ...calls("vex.gate1")].map(({ floor }) => floor)).toEqual(["north", "north"]);
  expect(calls("alba.research")[0].text).toContain("Which way is north?");
});

test.concurrent("all checks and the exam are written at once, and a floor's reviews run side by side", async () => {
  const [writing, reviewing] = [together(3), { ink: together(2), north: together(2) }];
  const { goal } = await build(["ink", "north"], {
    "vex.checks": undefined,
    "*": ({ task, floor }) => {
      if (task === "vex.checks" || task === "vex.exam") return writing();
      return task === "vex.gate2" || task === "elira.approve" ? reviewing[floor]() : undefined;
    },
  });
  expect(goal.status).toBe("met");
});

test.concurrent("a thorough goal takes each stage in turn, and Elira reads gate 2 first", async () => {
  const { events, calls } = await build(["ink", "north"], {}, { thorough: true });
  const steps = (await events("stage.finished")).filter(({ floor }) => floor === "north").map(({ task }) => task);
  expect(steps.filter((task) => !task.startsWith("sandbox"))).toEqual([
    ...["alba.research", "vex.gate1", "vex.checks", "david.build", "vex.gate2", "elira.approve"],
  ]);
  expect(calls("vex.checks", "north")[0].text).toContain("lib/ink.mjs");
  expect(calls("elira.plan")[0].text).toContain("make 3 to 7 floors");
});

test.concurrent("after two failures two builders start afresh on two models, and the proof chooses", async () => {
  const racing = together(2);
  const { goal, calls, clone } = await build(
    ["ink"],
    everyBuilder(async (call) => {
      if (call.attempt === 1) return builds(call, write(`${call.task}.txt`, "litter"));
      await racing();
      return builds(call, write(sourcePath("ink"), call.task === "david.build" ? source("ink") : "export {};\n"));
    }),
  );
  expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 4 });
  expect(calls("david.build").at(-1).model).not.toBe(calls("steven.fix").at(-1).model);
  expect(await (await clone()).git("ls-files")).not.toContain(".txt");
});

test.concurrent("when neither racer is proven, the one that passed its checks is patched", async () => {
  const davidIsDone = async () =>
    (await scene.events("stage.finished")).filter(({ task }) => task === "david.build").length === 2;
  const scene = await post(["ink"], {
    ...everyBuilder(async (call) => {
      if (call.attempt === 3) return builds(call, write("note.txt", "A note"));
      if (call.attempt === 2 && call.task === "david.build") return undefined;
      if (call.attempt === 2) await until("David's work", davidIsDone);
      return builds(call, write(`${call.task}.txt`, "litter"));
    }),
    "vex.gate2": ({ attempt }) => (attempt === 1 ? reject("It needs a note.") : undefined),
  });
  expect((await scene.settled()).floor.ink).toMatchObject({ status: "live", iterations: 5 });
  expect(scene.calls("steven.fix").at(-1).text).toContain("You have david.build's, which was judged first");
});

test.concurrent("floors that are ready together land as one merge, with a commit each", async () => {
  const floors = ["a", "b", "c", "d"];
  const approving = together(floors.length);
  const paused = Promise.withResolvers();
  const scene = await post(floors, { "elira.approve": () => approving().then(() => paused.promise) });
  await until("all trials", async () => {
    const finished = await scene.events("stage.finished");
    return (
      finished.filter(({ task }) => task === "sandbox.trials" || task === "vex.gate2").length === 2 * floors.length
    );
  });
  // While the goal is paused the approvals come in, and the first floor's landing cannot start.
  await until("all approvals to be asked for", () => scene.stages("elira.approve") === floors.length);
  await scene.command("pause");
  paused.resolve();
  await until("only a landing to be due", async () => `${(await scene.forge.goal(scene)).tasks}` === "sandbox.land");
  await scene.command("resume");
  expect((await scene.settled()).status).toBe("met");
  expect((await scene.events("stage.finished")).filter(({ task }) => task === "sandbox.land")).toHaveLength(2);
  const { git } = await scene.clone();
  expect((await git("log", "--format=%s", "--", "lib")).split("\n").sort()).toEqual(
    floors.map((id) => `The ${id} stamp`),
  );
});
