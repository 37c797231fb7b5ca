import { type ArchiveReader, type GoalRecord, messageOf, TransientFault } from "@floorforge/contracts";
import type { Pool, PoolClient, QueryResultRow } from "pg";
import { migrate } from "./migrations.ts";
import { type GoalCopy, writeGoal } from "./write.ts";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 60_000;
// A record is at most about a megabyte.
const RECORDS_A_PAGE = 32;

type Listed = { id: string; createdAt: Date; version: number };

/** Finished goals in PostgreSQL. It connects on first use. */
export class Archive implements ArchiveReader {
  readonly #url: string;
  #pool: Promise<Pool> | undefined;

  constructor(url: string) {
    this.#url = url;
  }

  migrate(): Promise<void> {
    return this.#transaction(migrate);
  }

  /**
   * Commits the copy that `take` gives, if `isWhole` holds once it is written. Both run under the goal's lock, so an
   * older copy never replaces a newer one.
   */
  save(goalId: string, take: () => Promise<GoalCopy | undefined>, isWhole: () => Promise<boolean>): Promise<boolean> {
    return this.#transaction(async (client) => {
      // Redis's copy goes after this commit, so it must be on disk whatever the server's default.
      await client.query("SET LOCAL synchronous_commit = on; SAVEPOINT untouched");
      await client.query("SELECT pg_advisory_xact_lock(hashtext('floorforge goal'), hashtext($1))", [goalId]);
      const copy = await take();
      if (!copy) return false;
      await writeGoal(client, copy);
      if (await isWhole()) return true;
      await client.query("ROLLBACK TO untouched");
      return false;
    });
  }

  async remove(goalId: string): Promise<void> {
    await this.#query("DELETE FROM floorforge.goals WHERE id = $1", [goalId]);
  }

  list(): Promise<Listed[]> {
    return this.#query('SELECT id, created_at AS "createdAt", version FROM floorforge.goals', []);
  }

  async read(goalId: string, part: string, fields?: string[]): Promise<Map<string, Buffer>> {
    const rows = await this.#query<GoalRecord>(
      `SELECT field, value FROM floorforge.records
       WHERE goal_id = $1 AND part = $2 AND ($3::text[] IS NULL OR field = ANY($3)) ORDER BY place`,
      [goalId, part, fields?.filter((field) => !field.includes("\0"))],
    );
    return new Map(rows.map(({ field, value }) => [field, value]));
  }

  async *records(goalId: string): AsyncIterable<GoalRecord> {
    for (let from = 0; ; from += RECORDS_A_PAGE) {
      const page = await this.#query<GoalRecord>(
        `SELECT part, shape, field, value FROM floorforge.records
         WHERE goal_id = $1 AND place >= $2 ORDER BY place LIMIT ${RECORDS_A_PAGE}`,
        [goalId, from],
      );
      yield* page;
      if (page.length < RECORDS_A_PAGE) return;
    }
  }

  async close(): Promise<void> {
    await (await this.#pool)?.end();
  }

  #query<Row extends QueryResultRow>(sql: string, values: unknown[]): Promise<Row[]> {
    return this.#withClient(async (client) => (await client.query<Row>(sql, values)).rows);
  }

  #transaction<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    return this.#withClient(async (client) => {
      await client.query("BEGIN");
      const result = await work(client);
      await client.query("COMMIT");
      return result;
    });
  }

  async #withClient<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    this.#pool ??= openPool(this.#url);
    let client: PoolClient | undefined;
    try {
      client = await (await this.#pool).connect();
      const result = await work(client);
      client.release();
      return result;
    } catch (cause) {
      // Closing the connection also rolls its transaction back.
      client?.release(true);
      const reason = messageOf(cause) || (cause as NodeJS.ErrnoException).code;
      throw new TransientFault(`The archive in PostgreSQL cannot be used: ${reason}`, { cause });
    }
  }
}

async function openPool(connectionString: string): Promise<Pool> {
  // Most processes never need it.
  const { Pool } = await import("pg");
  const timeouts = {
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    // Frees the lock of an archiver whose machine has vanished.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
  };
  // A connection that breaks fails its next query, which is where the error is reported.
  const ignore = () => {};
  return new Pool({ connectionString, application_name: "floorforge", ...timeouts })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
}
