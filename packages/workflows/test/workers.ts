const ARTIFACT = "a".repeat(64);

const FINDING = { summary: "A finding.", note: ARTIFACT, report: ARTIFACT };
const NOT_RUN = { ran: false, why: "No code." };

/**
 * Answers stages. Models say what they like, but the sandbox tells the truth about each commit's hidden quality:
 * `right`, `wrong`, `flaky`, `disarming` (it switches the assertions off) or `fitted` (to its checks, and no further).
 */
export class Workers {
  /** By commit. A trunk is `fitted` while any code on it is. */
  quality = new Map();
  /** Commits on which the check stage passed, that each reviewer approved, and that faced the trials. */
  passed = new Set();
  approved = { "vex.gate2": new Set(), "elira.approve": new Set() };
  tried = new Set();
  /** The candidates that have been seen to reach the trunk. */
  landed = new Set();
  /** For each commit proposed as the trunk: the trunk below it, each new floor's candidate, and all floors on it. */
  landings = new Map();
  overruled = false;
  /** How many of the user's messages each exam was written with, and each trunk examined with. */
  heardBy = new Map();
  #commits = 0;

  constructor(floors, draw, luck) {
    Object.assign(this, { floors, draw, luck });
  }

  outcomeOf(stage) {
    if (!/^(sandbox|notary)/.test(stage.task) && this.draw(100) < 4)
      return { finished: false, reason: "Out of turns." };
    const answer = this[stage.task] ?? this.#build;
    return { finished: true, result: answer.call(this, stage.input, this.draw(100) < this.luck, stage) };
  }

  #snapshot(quality = "wrong") {
    const commit = `c${++this.#commits}`;
    this.quality.set(commit, quality);
    return { commit, rules: null };
  }

  #pick(...options) {
    return options[this.draw(options.length)];
  }

  #of({ commit }) {
    return this.quality.get(commit);
  }

  #floorsOn({ commit }) {
    return this.landings.get(commit)?.floors ?? [];
  }

  /** Now and then a check of an earlier floor fails, and is excused. */
  #holding(floors, arriving = []) {
    const failing = this.draw(15) === 0 ? this.#pick(...floors) : undefined;
    if (!failing || arriving.includes(failing)) return floors;
    return floors.filter((floor) => floor !== failing);
  }

  #build(_, good) {
    const quality = good ? "right" : this.#pick("wrong", "wrong", "wrong", "flaky", "disarming", "fitted");
    return { candidate: this.#snapshot(quality), note: ARTIFACT, dispute: this.draw(8) === 0 ? ARTIFACT : null };
  }

  #verdict(good) {
    return { ...FINDING, approved: good, cause: good ? null : this.#pick("code", "research", "checks") };
  }

  /** Reviewers approve bad code as readily as good. */
  #review({ candidate }, good, { task }) {
    if (good) this.approved[task].add(candidate.commit);
    return this.#verdict(good);
  }

  "elira.plan"(_, good) {
    const draft = { plan: ARTIFACT, floors: this.floors, howToRun: null, skeleton: this.#snapshot() };
    return { draft, problems: good ? [] : ["A cycle."], needsTrial: this.#pick(true, false) };
  }

  "sandbox.skeleton" = (_, good) => ({ ...FINDING, works: good, trunk: this.#snapshot() });
  "alba.research" = () => ({ note: ARTIFACT });
  "vex.gate1" = (_, good) => this.#verdict(good);
  "vex.checks" = () => ({ tests: this.#snapshot(), amended: [] });
  "sandbox.red" = ({ tests }, good) => ({ ...FINDING, sound: good, tests });
  "vex.gate2" = this.#review;
  "elira.approve" = this.#review;
  "elira.dispute" = () => ({ upheld: this.#pick(true, false), ruling: "A ruling." });
  "vex.exam" = (_input, _good, { messages = [] }) => {
    const exam = this.#snapshot();
    this.heardBy.set(exam.commit, messages.length);
    return { exam };
  };
  "sandbox.vet" = (_, good) => ({ ...FINDING, sound: good || this.draw(2) === 0 });
  "notary.extend" = ({ exam }) => ({ plan: ARTIFACT, tests: exam && this.#snapshot() });

  "sandbox.check"(input) {
    const quality = this.#of(input.candidate);
    const candidate = this.#snapshot(quality);
    const passes = quality === "flaky" ? this.draw(2) === 0 : quality !== "wrong";
    if (passes) this.passed.add(candidate.commit);
    return {
      ...FINDING,
      flaky: [],
      candidate,
      outcome: passes ? "passed" : this.#pick("failed", "failed", "unmatched"),
    };
  }

  "sandbox.trials"({ candidate }, good, { floor }) {
    const quality = this.#of(candidate);
    this.tried.add(candidate.commit);
    const trials = {
      repeats: {
        ran: true,
        runs: 5,
        unsteady: quality === "flaky" ? [{ floor, criterion: "It works" }] : [],
        excused: [],
      },
      mutants: good ? NOT_RUN : { ran: true, tried: 4, caught: this.draw(4), survivors: [] },
      spoiled: { ran: true, assertions: 1, unmoved: quality === "disarming" ? ["It works"] : [] },
    };
    return { ...FINDING, trials };
  }

  "sandbox.land"({ trunk, arrivals }, good) {
    if (!good && arrivals.length > 1) return { outcome: "crowded", summary: "One by one." };
    if (!good && trunk.commit !== arrivals[0].base.commit) {
      const layers = { base: trunk, tests: this.#snapshot(), candidate: this.#snapshot() };
      return { ...FINDING, ...layers, outcome: this.#pick("conflict", "tests-conflict", "regression") };
    }
    const mends = arrivals.some(({ floor }) => floor.startsWith("exam-"));
    const fitted = [...(mends ? [] : [trunk]), ...arrivals.map(({ candidate }) => candidate)].map((one) =>
      this.#of(one),
    );
    const landed = this.#snapshot(fitted.includes("fitted") ? "fitted" : "right");
    const candidates = Object.fromEntries(arrivals.map(({ floor, candidate }) => [floor, candidate.commit]));
    const floors = [...new Set([...this.#floorsOn(trunk), ...Object.keys(candidates)])];
    this.landings.set(landed.commit, { below: trunk.commit, candidates, floors });
    return {
      ...FINDING,
      flaky: [],
      outcome: "proposed",
      landed,
      holds: this.#holding(floors, Object.keys(candidates)),
    };
  }

  /** Its check "Fair" fails on fitted code, and "Unfair" fails at times on any. */
  "sandbox.exam"({ trunk, exam, dropped }, good) {
    const failing = [...(this.#of(trunk) === "fitted" ? ["Fair"] : []), ...(good || this.draw(2) ? [] : ["Unfair"])];
    const failures = failing
      .filter((criterion) => !dropped.includes(criterion))
      .map((criterion) => ({ criterion, quote: "goal", alone: this.draw(2) === 0 }));
    const outcome = failures.length > 0 ? "failed" : this.draw(20) === 0 ? "unfit" : "passed";
    const on = this.#snapshot(this.#of(trunk));
    if (outcome === "passed") this.heardBy.set(on.commit, this.heardBy.get(exam.commit));
    return {
      ...FINDING,
      outcome,
      on,
      failures,
      checks: 2 - dropped.length,
      runs: 5,
      holds: this.#holding(this.#floorsOn(trunk)),
    };
  }

  "elira.triage"({ failures }, good) {
    const rulings = failures.map(({ criterion, quote }) => {
      const fault = (criterion === "Fair") === good ? "code" : "exam";
      this.overruled ||= criterion === "Fair" && fault === "exam";
      return { criterion, quote, fault, reason: "A reason." };
    });
    return { rulings };
  }

  /** She plans some floors again, and may follow up a landed one. */
  "elira.steer"({ floors }, _, { id }) {
    const open = floors.filter(({ landed }) => !landed && this.draw(2)).map((floor) => floor.id);
    const again = this.floors.filter((floor) => open.includes(floor.id));
    const dependsOn = floors.filter(({ landed }) => landed).map((floor) => floor.id);
    const followUps = this.draw(2) ? [{ id: `after-${id}`, title: "A follow-up", dependsOn, refactor: false }] : [];
    return { summary: "A decision.", plan: ARTIFACT, changed: [...again, ...followUps], dropped: [] };
  }

  "notary.seal"({ trunk, dossier }) {
    const sealed = this.#snapshot(this.#of(trunk));
    this.heardBy.set(sealed.commit, this.heardBy.get(dossier.run?.on.commit));
    this.landings.set(sealed.commit, { below: trunk.commit, candidates: {}, floors: this.#floorsOn(trunk) });
    return { trunk: sealed };
  }
}
