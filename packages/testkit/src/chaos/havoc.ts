import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cluster } from "../cluster.ts";

export type Blow = { target: string; kind: "kill" | "freeze" };

/** Kills and freezes a cluster's processes, in an order that the seed fixes. Blows to different processes overlap. */
export class Havoc {
  readonly blows: Blow[] = [];
  readonly #cluster: Cluster;
  readonly #seed: string;
  readonly #leaseMs: number;
  readonly #recovering = new Map<string, Promise<unknown>>();
  #draws = 0;

  constructor(cluster: Cluster, seed: string) {
    this.#cluster = cluster;
    this.#seed = seed;
    this.#leaseMs = Number(cluster.env.FORGE_LEASE_MS);
  }

  async strike(): Promise<void> {
    const names = [...this.#cluster.members.keys()];
    const target = names[this.#draw(names.length)] ?? "redis";
    const kind = this.#draw(5) < 3 ? "kill" : "freeze";
    // Half of the freezes outlast a lease.
    const freezeMs = this.#draw(2 * this.#leaseMs);
    await this.#recovering.get(target);
    this.blows.push({ target, kind });
    this.#recovering.set(target, kind === "kill" ? this.#cluster.restart(target) : this.#freeze(target, freezeMs));
  }

  async end(): Promise<void> {
    await Promise.all(this.#recovering.values());
  }

  async #freeze(target: string, ms: number): Promise<void> {
    const member = this.#cluster.members.get(target);
    member?.signal("SIGSTOP");
    await sleep(ms);
    member?.signal("SIGCONT");
  }

  #draw(below: number): number {
    return (
      createHash("sha256")
        .update(`${this.#seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() % below
    );
  }
}
