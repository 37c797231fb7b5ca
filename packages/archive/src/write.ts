import type { Goal, GoalEvent, GoalRecord } from "@floorforge/contracts";
import type { PoolClient } from "pg";

const BATCH = { rows: 500, bytes: 4 * 1024 * 1024 };

/** `records` is the goal itself. The rest fills the tables that people query. */
export type GoalCopy = {
  goal: Goal;
  version: number;
  events: GoalEvent[];
  records: AsyncIterable<GoalRecord>;
};

// PostgreSQL's text has no room for NUL or half a surrogate pair. The records keep the exact bytes.
const asText = (_key: string, value: unknown) =>
  typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\uFFFD") : value;

/** Replaces any earlier copy of the goal. */
export async function writeGoal(client: PoolClient, { goal, version, events, records }: GoalCopy): Promise<void> {
  const insert = (table: "goals" | "floors" | "events" | "costs", rows: object[]) =>
    client.query(
      `INSERT INTO floorforge.${table} SELECT * FROM json_populate_recordset(NULL::floorforge.${table}, $1)`,
      [JSON.stringify(rows, asText)],
    );
  const ofGoal = (rows: object[]) => rows.map((row) => ({ ...row, goal_id: goal.id }));
  const costs = Object.entries({
    floor: goal.cost.byFloor,
    agent: goal.cost.byAgent,
    model: goal.cost.byModel,
  }).flatMap(([per, amounts]) => Object.entries(amounts).map(([name, usd]) => ({ per, name, usd })));
  const { id, kind, text, owner, status } = goal;
  const money = { spent_usd: goal.spentUsd, budget_usd: goal.budgetUsd };
  const times = { created_at: goal.createdAt, ended_at: goal.updatedAt, archived_at: new Date() };

  await client.query("DELETE FROM floorforge.goals WHERE id = $1", [id]);
  await insert("goals", [{ id, version, kind, text, owner, status, ...money, ...times }]);
  await insert("floors", ofGoal(goal.floors));
  await insert("events", ofGoal(events.map(({ data: _, ...event }) => event)));
  await insert("costs", ofGoal(costs));
  await writeRecords(client, id, records);
}

async function writeRecords(client: PoolClient, goalId: string, records: AsyncIterable<GoalRecord>): Promise<void> {
  let place = 0;
  for await (const batch of batches(records)) {
    // Parameters of their own, since an array would send the bytes as hex.
    const rows = batch.map((_, row) => `($1, ${[2, 3, 4, 5, 6].map((column) => `$${row * 5 + column}`)})`);
    const values = batch.flatMap(({ part, field, shape, value }) => [part, field, shape, place++, value]);
    await client.query(`INSERT INTO floorforge.records VALUES ${rows}`, [goalId, ...values]);
  }
}

async function* batches(records: AsyncIterable<GoalRecord>): AsyncIterable<GoalRecord[]> {
  const batch: GoalRecord[] = [];
  let bytes = 0;
  for await (const record of records) {
    bytes += record.value.length;
    if (batch.push(record) < BATCH.rows && bytes < BATCH.bytes) continue;
    yield batch.splice(0);
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}
