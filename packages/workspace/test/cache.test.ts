import { randomBytes } from "node:crypto";
import { globSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_COMMIT } from "../src/index.ts";
import { files, memoryPacks, openFresh } from "./setup.ts";

test("packs hold only what changed, and a long chain reaches an empty cache", async () => {
  const { repo, packs } = openFresh();
  let commit = await repo.commit(EMPTY_COMMIT, files({ "big/noise": randomBytes(1_000_000) }));
  for (let step = 0; step < 300; step++) commit = await repo.commit(commit, files({ "big/n": `${step % 7}` }));
  expect(packs.stored.get(commit)?.pack.length).toBeLessThan(1000);
  expect(await openFresh(packs).repo.list(commit)).toMatchObject([{ bytes: 1 }, { bytes: 1_000_000 }]);
}, 30_000);

test("whatever its parents and wherever its blobs came from, a commit is whole in an empty cache", async () => {
  const step = fc.record({
    from: fc.nat(),
    parents: fc.option(fc.array(fc.nat(), { maxLength: 2 })),
    borrow: fc.nat(),
    path: fc.constantFrom("a", "d/a", "d/e/a", "f/a"),
    content: fc.constantFrom("1", "2", "3", undefined),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
    const { repo, packs } = openFresh();
    const commits = [EMPTY_COMMIT];
    const pick = (index: number) => commits[index % commits.length] as string;
    for (const { from, parents, borrow, path, content } of steps) {
      const borrowed = (await repo.list(pick(borrow))).slice(0, 1).map((entry) => ({ ...entry, path: "g/copy" }));
      const change = content ? { path, content } : { path, deleted: true as const };
      commits.push(await repo.commit(pick(from), [change, ...borrowed], parents ? { parents: parents.map(pick) } : {}));
    }
    const last = commits.at(-1) as string;
    const other = openFresh(packs).repo;
    expect(await other.list(last)).toEqual(await repo.list(last));
    expect((await buffer(await other.bundle(last))).includes("PACK")).toBe(true);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
}, 30_000);

test.each<[string, (dir: string) => void]>([
  ["vanishes", (dir) => rmSync(dir, { recursive: true })],
  ["loses its objects", (dir) => globSync(`${dir}/*/objects/??/*`).map((path) => rmSync(path))],
  ["has its objects emptied", (dir) => globSync(`${dir}/*/objects/??/*`).map((path) => writeFileSync(path, ""))],
])("work goes on when the cache %s", async (_, damage) => {
  const { repo, dir, packs } = openFresh();
  const commit = await repo.commit(EMPTY_COMMIT, files({ a: "found\n" }));
  const archive = await repo.archive(commit);
  damage(dir);
  expect(await repo.grep(commit, "found")).toEqual(["a:1:found"]);
  damage(dir);
  expect((await buffer(archive.tar())).includes("found")).toBe(true);
  damage(dir);
  expect(await repo.diff(EMPTY_COMMIT, commit)).toContain("+found");
  damage(dir);
  expect(String(await openFresh(packs, dir).repo.read(commit, "a"))).toBe("found\n");
});

test("a blob of another commit can still be named after the cache vanishes", async () => {
  const first = openFresh();
  const source = await first.repo.commit(EMPTY_COMMIT, files({ a: "borrowed" }));
  const { repo, dir } = openFresh(first.packs);
  const entries = await repo.list(source);
  rmSync(dir, { recursive: true });
  const commit = await repo.commit(EMPTY_COMMIT, entries, { message: "Copy" });
  expect(String(await openFresh(first.packs).repo.read(commit, "a"))).toBe("borrowed");
});

test("an interrupted fetch leaves no commit looking present", async () => {
  const { repo, packs } = openFresh();
  const root = await repo.commit(EMPTY_COMMIT, files({ a: "a" }));
  const tip = await repo.commit(root, files({ b: "b" }));
  const get = (commit: string) => (commit === root ? Promise.reject(new Error("Redis is down")) : packs.get(commit));
  const broken = openFresh({ ...packs, get });
  await expect(broken.repo.read(tip, "b")).rejects.toThrow("Redis is down");
  await expect(broken.repo.read(tip, "b")).rejects.toThrow("Redis is down");
  expect(await openFresh(packs, broken.dir).repo.list(tip)).toHaveLength(2);
});

test("caches that share a folder fetch at once, and goals do not see each other", async () => {
  const { repo, packs } = openFresh();
  const commit = await repo.commit(await repo.commit(EMPTY_COMMIT, files({ a: "a" })), files({ b: "b" }));
  const { dir, cache } = openFresh(packs);
  const lists = await Promise.all([1, 2, 3, 4].map(() => openFresh(packs, dir).repo.list(commit)));
  expect(lists.map((list) => list.length)).toEqual([2, 2, 2, 2]);
  await expect(cache.open("../other", memoryPacks()).list(commit)).rejects.toThrow(/not among this goal's packs/);
});

test("only idle repositories give up their disk", async () => {
  const { repo, cache, dir, packs } = openFresh();
  await repo.list(EMPTY_COMMIT);
  const [idle = ""] = readdirSync(dir);
  await cache.open("busy", packs).list(EMPTY_COMMIT);
  const busy = readdirSync(dir).filter((name) => name !== idle);
  utimesSync(join(dir, idle), 0, 0);
  await openFresh(packs, dir).cache.close();
  expect(readdirSync(dir)).toEqual(busy);
});
