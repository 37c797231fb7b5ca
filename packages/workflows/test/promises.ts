import { deepEqual, equal, ok } from "node:assert/strict";
import { floorLack } from "@floorforge/proof";
import { GoalState, progressOf } from "../src/index.ts";

const BUILDERS = ["david.build", "steven.fix", "rescue.rebuild"];

// Five iterations, Rescue, a free repair for each of two disputes, and three repairs of the landing.
const MOST_BUILDER_STAGES = 5 + 1 + 2 + 3;

const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Watches one world, and throws when a promise is broken. What it has seen happen goes into `tally`. */
export class Promises {
  #world;
  #tally;
  #last;
  #trunk;
  #live = new Set();
  #stages = new Set();
  /** Builders' and disputes' stages by floor, since the last fix. */
  #used = new Map();
  /** How the goal stood when a fix reopened it. */
  #beforeFix;

  constructor(world, tally) {
    this.#world = world;
    this.#tally = tally;
  }

  check() {
    const { state, last, committed, billed } = this.#world;
    ok(Math.max(committed, billed) <= state.budgetUsd, "the budget is passed");
    if (last === this.#last) return;
    this.#last = last;
    const { input, before, events, refusal, jobs } = last;
    this.#count("inputs");
    const command = input.type === "command" ? input.command.name : undefined;
    if (command) this.#count(`${command} ${refusal ? "refused" : "obeyed"}`);
    const isStale = input.type === "outcome" && !before.open.some(({ id }) => id === input.stageId);
    if (refusal || isStale) {
      ok(events.length + jobs.length === 0, "a refused command or a repeated result had an effect");
      if (this.#world.strict) deepEqual(asStored(state), asStored(before));
    } else if (before?.ending && !state.ending) this.#fixBegan(before);
    else if (command === "cancel" && this.#beforeFix) this.#fixDropped();
    else this.#checkEvidence(before);
    if (command === "messages" && !refusal) this.#checkMessage(input.command);
    if (events.some(({ type }) => type === "goal.steered")) this.#used.clear();
    this.#checkStages(jobs);
    if (events.some(({ type, message }) => type === "floor.blocked" && /when it landed/.test(message)))
      this.#count("faltered");
    const hasMoved = state.work.building?.trunk.commit !== this.#trunk;
    if (hasMoved || events.some(({ type }) => type === "floor.live") || this.#world.strict) this.#checkFloors();
    if (state.ending && !before?.ending) this.#checkEnding();
  }

  #count(what) {
    this.#tally[what] = (this.#tally[what] ?? 0) + 1;
  }

  #fixBegan(before) {
    this.#beforeFix = { progress: progressOf(before), live: new Set(this.#live) };
    this.#used.clear();
  }

  #fixDropped() {
    const { progress, live } = this.#beforeFix;
    const now = progressOf(this.#world.state);
    deepEqual(asStored(now), asStored({ ...progress, budgetUsd: now.budgetUsd }), "a cancelled fix left a trace");
    this.#live = live;
    this.#trunk = progress.trunk;
    this.#count("fix dropped");
  }

  #checkMessage({ id }) {
    equal(this.#world.state.messages.filter((message) => message.id === id).length, 1, "a message was lost or doubled");
  }

  #checkEvidence(before) {
    const floors = this.#world.state.work.building?.floors;
    before?.work.building?.floors.forEach(({ evidence }, floor) => {
      ok(
        evidence.every((fact, index) => fact === floors[floor].evidence[index]),
        "evidence was changed",
      );
    });
  }

  #checkStages(jobs) {
    const { open, ending, hold, asking } = this.#world.state;
    ok(open.length > 0 || ending || hold?.reason || asking?.reason, "it neither works, ends nor waits with a reason");
    ok(!ending || open.length === 0, "it has ended, and still works");
    for (const { id, task, floor } of jobs) {
      this.#count(task);
      ok(!this.#stages.has(id), "a stage's id came twice");
      this.#stages.add(id);
      const alike = open.filter((other) => other.task === task && (task === "sandbox.land" || other.floor === floor));
      equal(alike.length, 1, "one stage twice on a floor, or two landings at once");
      const used = this.#used.get(floor) ?? { builders: 0, disputes: 0 };
      this.#used.set(floor, used);
      ok(!BUILDERS.includes(task) || ++used.builders <= MOST_BUILDER_STAGES, "too many builders' stages");
      ok(task !== "elira.dispute" || ++used.disputes <= 2, "over two disputes");
    }
  }

  #checkFloors() {
    const { state, workers } = this.#world;
    const { floors, trunk } = progressOf(state);
    const { building } = state.work;
    const landing = workers.landings.get(trunk);
    const moved = this.#trunk !== undefined && trunk !== this.#trunk;
    if (moved) ok(landing?.below === this.#trunk, "the trunk lost a commit");
    for (const floor of floors) {
      ok(floor.iterations <= 5, "over five iterations");
      if (floor.status !== "live") continue;

      // The checks last ran on the trunk, or on the trunk with the files of an exam that passed.
      const examined = building.exam.find(
        (fact) => fact.outcome === "passed" && fact.trunk === trunk && fact.on.commit === building.run.on.commit,
      );
      const lack = floorLack(building, floor.id, examined?.on.commit ?? trunk);
      ok(!lack, `live, but not proven on the trunk: ${lack}`);
      const candidate = landing?.candidates[floor.id];
      if (moved && candidate) this.#checkLanded(candidate);
      if (this.#live.has(floor.id)) continue;
      this.#live.add(floor.id);
      ok(moved && candidate, "live without a landing");
      ok(
        floor.dependsOn.every((id) => this.#live.has(id)),
        "live before its dependencies",
      );
    }
    this.#trunk = trunk;
  }

  /** By what the workers know, and not by the goal's own evidence. */
  #checkLanded(candidate) {
    const { quality, passed, approved, tried, landed } = this.#world.workers;
    ok(["right", "fitted"].includes(quality.get(candidate)), `${quality.get(candidate)} code went live`);
    ok(
      [passed, tried, ...Object.values(approved)].every((commits) => commits.has(candidate)),
      "live without passing checks, trials and both approvals on its landed commit",
    );
    ok(!landed.has(candidate), "a floor landed twice");
    landed.add(candidate);
  }

  #checkEnding() {
    const { state, workers, strict } = this.#world;
    const { status, reason, floors, trunk, messages = [] } = progressOf(state);
    this.#count(status);
    ok(status !== "cancelled" || !this.#beforeFix, "cancelling a fix cancelled the goal");
    this.#beforeFix = undefined;
    if (strict) ok(GoalState.safeParse(asStored(state)).success, "the state could not be read again");
    if (status === "cancelled") return;
    ok(
      floors.every(({ iterations }) => iterations <= 5),
      "over five iterations",
    );
    for (const { id, status: shown } of state.work.building && status !== "failed" ? floors : []) {
      equal(shown === "live", !floorLack(state.work.building, id, trunk), `${id} is ${shown}, and the proof differs`);
    }
    const allLive = floors.length > 0 && floors.every((floor) => floor.status === "live");
    ok(status === "met" ? allLive : !allLive || /exam/.test(reason), "met is not all live and examined");
    const isRight = workers.quality.get(trunk) === "right" || workers.overruled;
    ok(status !== "met" || workers.heardBy.get(trunk) === messages.length, "met on words that were since overruled");
    ok(status === "failed" || messages.every(({ decision }) => decision), "a message got no decision");
    ok(status !== "met" || isRight, "code that only fits its checks was met");
    ok(floors.every((floor) => !["running", "pending"].includes(floor.status)) || status === "failed", "a floor hangs");
  }
}
