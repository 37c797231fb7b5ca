import { JournalEntry, readStored } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { partKey } from "./keys.ts";
import { type Lease, LeaseLost } from "./leases.ts";
import { SETTLE, type Settlement, settlementForLua } from "./ledger.ts";
import { goalScript } from "./lua.ts";

const append = goalScript<0 | 1>(`${SETTLE}
local stageId, journal = ARGV[1], goal .. ":journal:" .. ARGV[1]
if ARGV[5] then settle(stageId, ARGV[5]) end
local lease = ownLease(stageId, ARGV[2])
if not lease then return 0 end
if redis.call("LLEN", journal) == tonumber(ARGV[3]) then redis.call("RPUSH", journal, ARGV[4]) end
lease.crashes, lease.faults = 0, 0
saveLease(stageId, lease)
return 1
`);

/** What an open stage has done so far, for a retry to replay. It goes when the stage closes. */
export class Journal {
  readonly #redis: Redis;
  readonly #goalId: string;

  constructor(redis: Redis, goalId: string) {
    this.#redis = redis;
    this.#goalId = goalId;
  }

  async read(stageId: string): Promise<JournalEntry[]> {
    const rows = await this.#redis.lrange(partKey(this.#goalId, `journal:${stageId}`), 0, -1);
    return rows.map((row, index) => readStored(JournalEntry, row, `Entry ${index + 1} in the journal of ${stageId}`));
  }

  /** Writes entry number `index`, and in the same step settles the call that it records. */
  async append({ stageId, fence }: Lease, index: number, entry: JournalEntry, paid?: Settlement): Promise<void> {
    const settlement = paid ? [settlementForLua(paid)] : [];
    const json = JSON.stringify(entry);
    if (!(await append(this.#redis, this.#goalId, stageId, fence, index, json, ...settlement))) throw new LeaseLost();
  }
}
