import { LastingFault } from "@floorforge/contracts";
import type { PoolClient } from "pg";

/** Released steps never change; a later release appends one. */
const STEPS = [
  `
  CREATE TABLE floorforge.goals (
    id text PRIMARY KEY,
    version integer NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    owner text,
    status text NOT NULL,
    spent_usd numeric NOT NULL,
    budget_usd numeric NOT NULL,
    created_at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL,
    archived_at timestamptz NOT NULL DEFAULT now()
  );
  CREATE TABLE floorforge.floors (
    goal_id text REFERENCES floorforge.goals ON DELETE CASCADE,
    id text,
    title text NOT NULL,
    status text NOT NULL,
    iterations integer NOT NULL,
    rescued boolean NOT NULL,
    PRIMARY KEY (goal_id, id)
  );
  CREATE TABLE floorforge.events (
    goal_id text REFERENCES floorforge.goals ON DELETE CASCADE,
    seq integer,
    at timestamptz NOT NULL,
    type text NOT NULL,
    floor text,
    task text,
    message text NOT NULL,
    PRIMARY KEY (goal_id, seq)
  );
  CREATE TABLE floorforge.costs (
    goal_id text REFERENCES floorforge.goals ON DELETE CASCADE,
    per text,
    name text,
    usd numeric NOT NULL,
    PRIMARY KEY (goal_id, per, name)
  );
  CREATE TABLE floorforge.records (
    goal_id text REFERENCES floorforge.goals ON DELETE CASCADE,
    part text,
    field text,
    shape text NOT NULL,
    place integer NOT NULL,
    value bytea NOT NULL,
    PRIMARY KEY (goal_id, part, field),
    UNIQUE (goal_id, place)
  );
  `,
];

/** Runs inside the caller's transaction, so that a crash leaves no step half done. */
export async function migrate(client: PoolClient): Promise<void> {
  await client.query("SELECT pg_advisory_xact_lock(hashtext('floorforge migrations'))");
  await client.query(`
    CREATE SCHEMA IF NOT EXISTS floorforge;
    CREATE TABLE IF NOT EXISTS floorforge.migrations (step integer PRIMARY KEY, ran_at timestamptz NOT NULL DEFAULT now())
  `);
  const done = (await client.query("SELECT FROM floorforge.migrations")).rows.length;
  if (done > STEPS.length) {
    throw new LastingFault(
      `PostgreSQL is at migration ${done}; this release knows ${STEPS.length}. Upgrade Floorforge.`,
    );
  }
  for (const [offset, step] of STEPS.slice(done).entries()) {
    await client.query(step);
    await client.query("INSERT INTO floorforge.migrations (step) VALUES ($1)", [done + offset + 1]);
  }
}
