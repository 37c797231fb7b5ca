import { advance, isHeld } from "../src/index.ts";
import { Workers } from "./workers.ts";

const AT = "2026-01-01T00:00:00.000Z";

const MOST_FIXES = 2;
const MOST_MESSAGES = 3;

/** Makes any change to it throw. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}

/**
 * Stands for everything around the workflows: workers that answer stages in any way and any order, a queue that
 * repeats and loses their outcomes, a ledger, and a user who gives any command at any moment. `draw(n)` gives a number
 * below n. A `strict` world also freezes each state and at times stores it as JSON, which costs more than all else.
 */
export class World {
  state;
  /** What the last input was, and what came of it. */
  last;
  /** In whole dollars. A call costs at most one. */
  spent = 0;
  /** Set aside for lost calls, whose estimate is nothing. */
  unconfirmed = 0;
  /** The vendor's own count, of every call that was started. */
  billed = 0;
  inFlight = new Set();
  #sent = [];
  #fixes = 0;

  constructor({ floors, policy, draw, luck, strict }) {
    Object.assign(this, { draw, strict, workers: new Workers(floors, draw, luck) });
    const order = { kind: "build", text: "A goal", policy, budgetUsd: 20, reviewPlan: draw(4) === 0, planOnly: false };
    this.#input({ type: "start", goalId: "g1", order });
  }

  get committed() {
    return this.spent + this.unconfirmed + this.inFlight.size;
  }

  /** One thing happens. False when nothing more will. */
  step() {
    const { draw, state } = this;
    const dice = draw(200);
    if (state.ending && (this.#fixes >= MOST_FIXES || dice >= 120)) return false;
    if (dice < 10 && this.#sent.length > 0) this.#input(this.#pick(this.#sent));
    else if (dice < 20) this.#meddle();
    else if (state.ending ? dice < 50 : dice === 23) this.#tell();
    else if (state.ending) this.#fix();
    else if (dice < 23) this.#hold(this.#pick(["budget", "provider", "failure"]), state.epoch - draw(2));
    else if (state.asking) this.#answer();
    else if (isHeld(state) && draw(2)) this.#command({ name: "resume", budgetUsd: this.committed + draw(40) });
    else this.#work();
    return true;
  }

  #pick(options) {
    return options[this.draw(options.length)];
  }

  #input(input) {
    const before =
      this.strict && this.state && this.draw(4) === 0 ? JSON.parse(JSON.stringify(this.state)) : this.state;
    const advanced = advance(this.strict ? frozen(before) : before, { at: AT, ...input }, this.committed);
    this.last = { input, before, jobs: advanced.jobs, events: advanced.events, refusal: advanced.refusal };
    this.state = advanced.state;
    // A call whose stage has closed is charged.
    for (const id of this.inFlight) {
      if (this.state.open.some((stage) => stage.id === id)) continue;
      this.inFlight.delete(id);
      this.spent++;
    }
  }

  #command(command) {
    this.#input({ type: "command", commandId: "c", command });
  }

  /** A command that need not suit the moment. A budget is about what is committed, on either side. */
  #meddle() {
    const dice = this.draw(20);
    if (dice < (this.state.reopened || this.state.ending ? 6 : 1)) this.#command({ name: "cancel" });
    else if (dice < 9) this.#command({ name: "pause" });
    else if (dice < 16) this.#command({ name: "resume", budgetUsd: this.#tightBudget() });
    else if (dice < 18) this.#answer();
    else this.#fix();
  }

  #tightBudget() {
    return this.draw(3) ? Math.max(0.5, this.committed + this.draw(7) - 3) : undefined;
  }

  #answer() {
    this.#command({ name: "answers", ...(this.draw(3) ? { approve: true } : { feedback: "Again" }) });
  }

  #fix() {
    const [floor, problem] = [this.#pick(this.workers.floors).id, this.draw(4) ? "It is wrong." : undefined];
    this.#command({ name: "fix", floor, problem, budgetUsd: this.#tightBudget() });
    if (!this.last.refusal) this.#fixes++;
  }

  /** There are few ids, so that most messages are sent again. */
  #tell() {
    const id = `m${this.draw(MOST_MESSAGES)}`;
    this.#command({ name: "messages", id, text: `Message ${id}`, budgetUsd: this.#tightBudget() });
  }

  #hold(cause, epoch) {
    this.#input({ type: "hold", hold: { for: cause, reason: "A cause" }, epoch });
  }

  #work() {
    // A frozen worker wakes, and says what its call cost.
    if (this.unconfirmed > 0 && this.draw(8) === 0) {
      this.unconfirmed--;
      this.spent++;
    }
    // Calls start as far as the budget allows.
    for (const { id } of isHeld(this.state) ? [] : this.state.open) {
      if (this.inFlight.has(id) || this.committed + 1 > this.state.budgetUsd) continue;
      this.inFlight.add(id);
      this.billed++;
    }
    if (this.inFlight.size === 0) return this.#hold("budget", this.state.epoch);
    const done = this.#pick(this.state.open.filter(({ id }) => this.inFlight.has(id)));
    const input = { type: "outcome", stageId: done.id, outcome: this.workers.outcomeOf(done) };
    this.#sent.push(input);
    // A lost outcome leaves its stage open for another worker, and may still turn up later.
    if (this.draw(10) > 0) return this.#input(input);
    this.inFlight.delete(done.id);
    this.unconfirmed++;
  }
}
