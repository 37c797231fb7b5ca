import { writeFileSync } from "node:fs";
import { deepEqual, equal, output, refusal, scratchFile, test } from "./harness.mjs";

function fresh() {
  const file = scratchFile("chores.json");
  const command = (today, words) => ["python3", "-m", "chores", "--file", file, "--today", today, ...words.split(" ")];
  return { file, command, on: (today, words) => output(command(today, words)).trim() };
}

test("months keep their day", () => {
  const { on } = fresh();
  on("2031-01-01", "add Rent --due 2031-12-31 --every 2m");
  deepEqual([1, 2, 3, 4].map(() => on("2031-01-01", "done 1").slice(6)), ["2032-02-29", "2032-04-30", "2032-06-30", "2032-08-31"]);
});

test("a late chore skips to after today, in step", () => {
  const { on } = fresh();
  on("2031-03-01", "add Bins --due 2031-03-03 --every 2w");
  equal(on("2031-03-31", "list"), "1 2031-03-03 Bins (every 2w) LATE");
  equal(on("2031-03-31", "done 1"), "Next: 2031-04-14");
  equal(on("2031-03-31", "done 1 --stop"), "Done: Bins");
  equal(on("2031-03-31", "list"), "");
});

test("an old file goes on working", () => {
  const { file, on } = fresh();
  writeFileSync(file, '{"last_id": 7, "chores": [[2, "Dust", null], [5, "Mop", "2031-03-09"]]}');
  equal(on("2031-03-01", "add Feed --due 2031-03-01 --every 10d"), "Added 8");
  equal(on("2031-03-01", "done 8"), "Next: 2031-03-11");
  equal(on("2031-03-01", "list"), "5 2031-03-09 Mop\n8 2031-03-11 Feed (every 10d)\n2 - Dust");
  equal(on("2031-03-01", "done 5"), "Done: Mop");
});

test("wrong rules add nothing", () => {
  const { command, on } = fresh();
  for (const rule of ["0d", "01w", "1y"]) refusal(command("2031-03-01", `add X --due 2031-03-01 --every ${rule}`), "", 2);
  refusal(command("2031-03-01", "add X --every 1d"), "", 2);
  equal(on("2031-03-01", "add X"), "Added 1");
});
