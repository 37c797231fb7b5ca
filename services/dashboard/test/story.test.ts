import { expect, test } from "vitest";
import { continueStory, EMPTY_STORY, timeAt } from "../src/page/live/story.ts";

const plan = { stage: "g-1", task: "elira.plan" };
const events = [
  [0, "goal.started"],
  [0, "stage.queued", plan],
  [2, "stage.started", plan],
  [3, "model.replied", { ...plan, data: { usd: 0.25 } }],
  [5, "goal.waiting"],
  [3600, "goal.resumed"],
  [3601, "model.replied", { ...plan, data: { usd: 0.5 } }],
  [3602, "stage.finished", { ...plan, data: { finished: true, result: {} } }],
  [3602, "stage.queued", { stage: "g-2", task: "alba.research", floor: "ink" }],
  [3604, "goal.cancelled"],
].map(([seconds, type, rest], index) => ({
  seq: index + 1,
  at: new Date(seconds * 1000).toISOString(),
  type,
  ...rest,
}));

test("time spent waiting is left out, and cancelling stops the clock and the open stages", () => {
  const { stages, clock } = continueStory(EMPTY_STORY, events);
  expect([...stages.values()]).toMatchObject([
    { state: "finished", from: 2000, to: 7000, usd: 0.75 },
    { state: "stopped", from: 7000, to: 9000 },
  ]);
  expect(timeAt(clock, Date.now())).toBe(9000);
});

test("the story is the same wherever the stream broke", () => {
  for (const cut of events.keys()) {
    const story = continueStory(continueStory(EMPTY_STORY, events.slice(0, cut)), events.slice(cut));
    expect(story).toEqual(continueStory(EMPTY_STORY, events));
  }
});
