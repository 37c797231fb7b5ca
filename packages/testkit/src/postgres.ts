import { globSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { freePort } from "./redis.ts";

// Debian keeps the server's programs off the PATH.
const PATH = [...globSync("/usr/lib/postgresql/*/bin"), process.env.PATH].join(delimiter);
// PostgreSQL refuses to run as root.
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export const hasPostgres = async (): Promise<boolean> =>
  !(await execa("initdb", ["--version"], { env: { PATH }, reject: false })).failed;

/** An empty PostgreSQL of its own, on a free loopback port. */
export async function startPostgres() {
  const dir = await mkdtemp(join(tmpdir(), "forge-postgres-"));
  if (NOBODY) await chown(dir, NOBODY.uid, NOBODY.gid);
  const run = execa({ cwd: dir, env: { PATH, PGDATA: join(dir, "data"), LC_ALL: "C" }, extendEnv: false, ...NOBODY });
  const port = await freePort();
  const url = `postgres://forge@127.0.0.1:${port}/postgres`;
  const options = `-h 127.0.0.1 -p ${port} -k ${dir} -c fsync=off`;
  const start = () => run`pg_ctl start --wait --log log --options ${options}`;
  /** Without a shutdown checkpoint, as in a crash. */
  const crash = () => run`pg_ctl stop --mode immediate`;

  await run`initdb --no-sync --auth trust --encoding UTF8 --username forge`;
  await start();
  return {
    ...{ url, start, crash },
    /** One line a row, with `|` between columns. */
    sql: async (query: string) => (await run`psql ${url} --no-psqlrc --quiet -At --command ${query}`).stdout,
    async stop() {
      await crash().catch(() => {});
      await rm(dir, { recursive: true, force: true });
    },
  };
}
