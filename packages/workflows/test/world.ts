import { advance, isHeld, progressOf } from "../src/index.ts";

const ARTIFACT = "a".repeat(64);
const AT = "2026-01-01T00:00:00.000Z";

/**
 * Stands for everything around the workflows: workers that answer stages in any way and any order, a queue that
 * repeats and loses their outcomes, and a user. `draw(n)` gives a number below n.
 */
export class World {
  state;
  /** Commits on which the check stage passed, and commits that each reviewer approved. */
  passed = new Set();
  approved = { "vex.gate2": new Set(), "elira.approve": new Set() };
  /** For each commit proposed as the trunk: the candidate that it holds, and the trunk below it. */
  landings = new Map();
  stages = [];
  events = [];
  #sent = [];
  #commits = 0;

  constructor(floors, draw, luck) {
    Object.assign(this, { floors, draw, luck });
    const order = { kind: "build", text: "A goal", budgetUsd: 20, reviewPlan: draw(4) === 0, planOnly: false };
    this.input({ type: "start", goalId: "g1", order });
  }

  get progress() {
    return progressOf(this.state);
  }

  input(input) {
    const before = this.state;
    const frozen = JSON.stringify(before);
    const { state, jobs, events, refusal } = advance(before, { at: AT, ...input });
    if (JSON.stringify(before) !== frozen) throw new Error("advance changed the state that it was given");
    // The planner keeps its state as JSON.
    this.state = JSON.parse(JSON.stringify(state));
    this.stages.push(...jobs);
    this.events.push(...events);
    return refusal;
  }

  command(command) {
    return this.input({ type: "command", commandId: "c", command });
  }

  /** One thing happens. False when nothing more can. */
  step() {
    const { draw, state } = this;
    if (state.ending) return false;
    const dice = draw(100);
    if (dice < 10 && this.#sent.length > 0) this.input(this.#sent[draw(this.#sent.length)]);
    else if (dice < 12) this.command({ name: "pause" });
    else if (dice < 14) this.#hold();
    else if (state.asking) this.command({ name: "answers", ...(draw(3) ? { approve: true } : { feedback: "Again" }) });
    else if (isHeld(state) && draw(2)) this.command({ name: "resume" });
    else if (state.open.length > 0) this.#work(state.open[draw(state.open.length)]);
    return true;
  }

  #hold() {
    const hold = { for: ["budget", "provider", "failure"][this.draw(3)], reason: "A cause" };
    this.input({ type: "hold", hold, epoch: this.state.epoch - this.draw(2) });
  }

  #work(stage) {
    const gaveUp = !/^(sandbox|notary)/.test(stage.task) && this.draw(100) < 4;
    const outcome = gaveUp
      ? { finished: false, reason: "Out of turns." }
      : { finished: true, result: this.#result(stage) };
    const input = { type: "outcome", stageId: stage.id, outcome };
    this.#sent.push(input);
    // A lost outcome leaves its stage open for another worker, and may still turn up later.
    if (this.draw(10) > 0) this.input(input);
  }

  #snapshot() {
    return { commit: `c${++this.#commits}`, rules: null };
  }

  #result({ task, input }) {
    const good = this.draw(100) < this.luck;
    const pick = (...options) => options[this.draw(options.length)];
    const finding = { summary: "A finding.", note: ARTIFACT, report: ARTIFACT, flaky: [] };
    const verdict = { ...finding, approved: good, cause: good ? null : pick("code", "research", "checks") };
    switch (task) {
      case "elira.plan": {
        const draft = { plan: ARTIFACT, floors: this.floors, howToRun: null, skeleton: this.#snapshot() };
        return { draft, problems: good ? [] : ["A cycle."], needsTrial: pick(true, false) };
      }
      case "sandbox.skeleton":
        return { ...finding, works: good, trunk: this.#snapshot() };
      case "alba.research":
      case "vex.gate1":
        return verdict;
      case "vex.checks":
        return { tests: this.#snapshot(), amended: [] };
      case "sandbox.red":
        return { ...finding, sound: good, tests: input.tests };
      case "sandbox.check": {
        const candidate = this.#snapshot();
        if (good) this.passed.add(candidate.commit);
        return { ...finding, candidate, outcome: good ? "passed" : pick("failed", "failed", "unmatched") };
      }
      case "vex.gate2":
      case "elira.approve":
        if (good) this.approved[task].add(input.candidate.commit);
        return verdict;
      case "elira.dispute":
        return { upheld: pick(true, false), ruling: "A ruling." };
      case "sandbox.land": {
        const { trunk, base, candidate } = input;
        if (!good && trunk.commit !== base.commit) {
          const layers = { base: trunk, tests: this.#snapshot(), candidate: this.#snapshot() };
          return { ...finding, ...layers, outcome: pick("conflict", "tests-conflict", "regression") };
        }
        const landed = this.#snapshot();
        this.landings.set(landed.commit, { candidate: candidate.commit, below: trunk.commit });
        return { ...finding, outcome: "proposed", expectedTrunk: trunk.commit, landed };
      }
      case "notary.seal": {
        const trunk = this.#snapshot();
        this.landings.set(trunk.commit, { below: input.trunk.commit });
        return { trunk };
      }
      default:
        return { candidate: this.#snapshot(), note: ARTIFACT, dispute: this.draw(8) === 0 ? ARTIFACT : null };
    }
  }
}
