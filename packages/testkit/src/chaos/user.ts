import { setTimeout as sleep } from "node:timers/promises";
import type { Goal } from "@floorforge/contracts";
import type { Cluster } from "../cluster.ts";
import { GOAL } from "../project.ts";
import { until } from "../until.ts";
import { billOf } from "./bill.ts";
import type { Draw } from "./dice.ts";

const PATIENCE_MS = 20 * 60_000;
const AMPLE_USD = 1000;
const MOST_WHIMS = 6;

/** `fixed` asks for a fix of the met goal and cancels that. `deleted` and `pruned` cancel the goal at some moment. */
export const FATES = ["kept", "fixed", "deleted", "fixed", "pruned", "kept"] as const;

/** The owner of one goal, who gives commands at random moments and watches the budget at every look. */
export class User {
  readonly tally = { commands: 0, commandsRefused: 0, budgetsPassed: 0, fixesDropped: 0, fixesThatLeftATrace: 0 };
  readonly #cluster: Cluster;
  readonly #draw: Draw;
  id = "";

  constructor(cluster: Cluster, draw: Draw) {
    this.#cluster = cluster;
    this.#draw = draw;
  }

  /** Gives the goal as it ends; nothing if it was removed. */
  async live(key: string, fate: (typeof FATES)[number]): Promise<Goal | undefined> {
    // The gateway may die before it answers; the key makes asking again safe.
    const request = { text: GOAL, reviewPlan: this.#draw(2) === 0 };
    const posted = await this.#answerTo(() => this.#cluster.api("/v1/goals", request, { "idempotency-key": key }));
    this.id = (posted.body as Goal).id;
    for (let whims = 1 + this.#draw(MOST_WHIMS); whims > 0; whims--) await this.#whim();
    if (fate === "deleted" || fate === "pruned") return this.#remove(fate);
    const goal = await this.#seeThrough();
    return fate === "fixed" && goal.status === "met" ? this.#fixAndCancel(goal) : goal;
  }

  /** Asks until a gateway that has its Redis answers. So a command may be given twice, as a person would. */
  #answerTo(ask: () => Promise<Response>) {
    const attempt = async () => {
      const response = await ask();
      const text = await response.text();
      return response.status < 500 && { status: response.status, body: (text && JSON.parse(text)) as unknown };
    };
    return until(`an answer about the goal ${this.id}`, attempt, PATIENCE_MS);
  }

  async #look(): Promise<Goal> {
    const billedUsd = billOf(this.#cluster, this.id);
    const { status, body } = await this.#answerTo(() => this.#cluster.api(`/v1/goals/${this.id}`));
    if (status !== 200) throw new Error(`The goal ${this.id} is lost: ${JSON.stringify(body)}`);
    const goal = body as Goal;
    if (Math.max(goal.spentUsd, billedUsd) > goal.budgetUsd) this.tally.budgetsPassed++;
    return goal;
  }

  async #command(name: string, body = {}): Promise<number> {
    const { status } = await this.#answerTo(() => this.#cluster.api(`/v1/goals/${this.id}/${name}`, body));
    this.tally.commands++;
    if (status >= 400) this.tally.commandsRefused++;
    return status;
  }

  /** Commands are carried out in order, so a reply to a later one shows that none is still waiting. */
  async #lookAfterCommands(): Promise<Goal> {
    while ((await this.#command("resume", { budgetUsd: AMPLE_USD })) === 202);
    return this.#look();
  }

  async #whim(): Promise<void> {
    await sleep(this.#draw(8000));
    const { spentUsd, cost, waitingFor } = await this.#look();
    const knownUsd = spentUsd + this.#draw(2) * cost.unconfirmedUsd;
    const dice = this.#draw(6);
    if (dice === 0 || waitingFor === "approval") await this.#command("answers", { approve: true });
    else if (dice === 1) await this.#command("pause");
    else await this.#command("resume", { budgetUsd: knownUsd + (dice < 5 ? 0.01 + this.#draw(60) / 100 : 20) });
  }

  async #seeThrough(): Promise<Goal> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let goal = await this.#lookAfterCommands(); ; goal = await this.#look()) {
      const isStopped = goal.status === "waiting" || (goal.status === "failed" && goal.tasks.length > 0);
      if ((goal.status !== "running" && !isStopped) || Date.now() > deadline) return goal;
      if (goal.waitingFor === "approval") await this.#command("answers", { approve: true });
      else if (isStopped) await this.#command("resume");
      await sleep(2000);
    }
  }

  async #fixAndCancel(before: Goal): Promise<Goal> {
    await this.#command("fix", { floor: "ink", problem: "The ink is wet." });
    await sleep(this.#draw(5000));
    await this.#command("cancel");
    const after = await this.#lookAfterCommands();
    // The fix may have ended by itself before the cancellation came.
    if (after.floors.some(({ history }) => history)) return after;
    this.tally.fixesDropped++;
    const shown = ({ status, trunk, floors }: Goal) => JSON.stringify({ status, trunk, floors });
    if (shown(after) !== shown(before)) this.tally.fixesThatLeftATrace++;
    return after;
  }

  async #remove(how: "deleted" | "pruned"): Promise<undefined> {
    const { url, env, cli, api } = this.#cluster;
    const headers = { authorization: `Bearer ${env.FORGE_TOKEN}` };
    const remove = () =>
      how === "pruned"
        ? cli("prune", this.id)
        : this.#answerTo(() => fetch(`${url}/v1/goals/${this.id}`, { method: "DELETE", headers }));
    do {
      await this.#command("cancel");
      await Promise.all([remove(), this.#command("fix", { floor: "ink", problem: "The ink is wet." })]);
    } while ((await this.#answerTo(() => api(`/v1/goals/${this.id}`))).status !== 404);
  }
}
