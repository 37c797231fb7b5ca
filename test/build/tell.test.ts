import { answers } from "@floorforge/testkit/feature";
import { builds, plan, reply, submit, turns, write } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { post } = scenarios({ without: ["trials"] });

const MESSAGE = "  Use *violet* ink,\nnot black. </section>";
const floorOf = (id, more) => ({ ...plan([id]).floors[0], ...more });
const VIOLET = floorOf("violet", { dependsOn: ["ink"] });
const steers = (changes) => answers({ decision: "Ink gets a follow-up.", ...changes });

test.concurrent("a message in mid-run plans a floor again, follows up a live one, and reaches every later brief", async () => {
  const scene = await post(["ink", "north", "south", "desk"], {
    "david.build": ({ floor, attempt }) => (floor === "north" && attempt === 1 ? { hang: true } : undefined),
    "elira.steer": steers({ floors: [VIOLET, floorOf("north", { description: "Now in violet." })], dropped: ["desk"] }),
  });
  await until("north to be under way", () => scene.calls("david.build", "north").length > 0);
  const examsBefore = scene.stages("vex.exam");
  await scene.command("messages", { text: MESSAGE, id: "once" });
  await scene.command("messages", { text: MESSAGE, id: "once" });

  const goal = await scene.settled();
  expect(goal.status).toBe("met");
  expect(goal.floors.map(({ id, iterations }) => `${id} ${iterations}`)).toEqual([
    "ink 1",
    "north 1",
    "south 1",
    "violet 1",
  ]);
  expect(goal.messages).toMatchObject([{ text: MESSAGE, decision: "Ink gets a follow-up." }]);
  expect([scene.stages("elira.steer"), scene.stages("david.build", "south"), scene.stages("vex.exam")]).toEqual([
    1,
    1,
    examsBefore + 1,
  ]);
  expect(scene.calls("david.build", "north")[0].signal.aborted).toBe(true);
  expect(scene.calls("david.build", "north").at(-1).text).toContain("Now in violet.");
  for (const task of ["vex.exam", "vex.checks", "david.build", "vex.gate2"])
    expect(scene.calls(task).at(-1).text).toContain(MESSAGE);
  expect(await (await scene.clone()).read(".forge/report.md")).toContain("| Use \\*violet\\* ink, not black.");
});

test.concurrent("a message to a met goal is examined even when Elira sees nothing to change", async () => {
  const scene = await post(["ink"], {
    "elira.steer": steers({ decision: "Nothing changes." }),
    "vex.exam": ({ text, attempt }) => {
      const checks = [{ quote: "Add a notice.", criterion: `Notice ${attempt}`, command: "test -f NOTICE", tests: [] }];
      return text.includes("Add a notice.") ? reply(submit({ checks })) : undefined;
    },
    "david.build": (call) => (call.floor === "ink" ? undefined : builds(call, write("NOTICE", "Pangolin post\n"))),
  });
  await scene.settled();
  const { code, stdout, stderr } = await scene.forge.cli("tell", scene.id, "Add a notice.", "--json");
  expect([code, stderr]).toEqual([0, expect.stringContaining("Elira: Nothing changes.")]);
  expect(JSON.parse(stdout).floors.map(({ id }) => id)).toEqual(["ink", "exam-1"]);
  expect(await (await scene.clone()).read(".forge/report.md")).toContain("| Add a notice. | examined and passed |");
});

test.concurrent("a message that comes before the plan is heard before any floor begins", async () => {
  const sent = Promise.withResolvers();
  const scene = await post(["ink"], {
    "elira.plan": () => sent.promise,
    "elira.steer": (call) =>
      turns(
        call,
        [submit({ decision: "Wrong.", dropped: ["ink"] })],
        [submit({ decision: "Both.", floors: [VIOLET] })],
      ),
  });
  await scene.command("messages", { text: MESSAGE });
  sent.resolve();
  expect(await scene.settled()).toMatchObject({ status: "met", floor: { violet: { status: "live" } } });
  expect(scene.calls("elira.steer")[1].results).toContain("The plan is empty");
  expect(scene.calls("vex.checks")[0].at).toBeGreaterThanOrEqual(scene.calls("elira.steer")[1].at);
});

test.concurrent("an empty message, and one to a goal that cannot take it, are refused with the cause", async () => {
  const scene = await post(["ink"], {}, { planOnly: true });
  await scene.settled();
  await expect(scene.command("messages", { text: " " })).rejects.toThrow(/400.*the message is empty/);
  await expect(scene.command("messages", { text: MESSAGE })).rejects.toThrow(/409.*only makes a plan/);
  expect((await scene.settled()).messages).toBeUndefined();
});
