import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Goal, GoalRequestInput, RepositoryRequest } from "@floorforge/contracts";
import { readInstructions } from "@floorforge/service/instructions";
import type { Api } from "../api/client.ts";
import type { Connection } from "../api/connect.ts";
import { Refusal } from "../api/http.ts";
import { gitIn } from "../delivery/repository.ts";
import { openCheckout } from "../repository/checkout.ts";
import { uploadRepository } from "../repository/upload.ts";
import type { Due } from "./forecast.ts";
import type { Results } from "./results.ts";
import type { Task } from "./suite.ts";

/** Only start/ is uploaded, from a repository of its own, so that nothing else of the suite can reach an agent. */
async function uploadStart(api: Api, { start }: Task): Promise<RepositoryRequest> {
  const folder = mkdtempSync(join(tmpdir(), "floorforge-"));
  try {
    for (const { path, mode, content } of start) {
      const file = join(folder, path);
      mkdirSync(dirname(file), { recursive: true });
      if (mode === "120000") symlinkSync(content, file);
      else writeFileSync(file, content, { mode: mode === "100755" ? 0o755 : 0o644 });
    }
    const git = gitIn(folder);
    await git.must("init", "--quiet");
    await git.must("-c", "core.autocrlf=false", "add", "--force", ".");
    await git.must("commit", "--quiet", "--message", "The task's start");
    return await uploadRepository(api, await openCheckout(folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function requestOf(
  { api, settings }: Connection,
  { task, arm }: Due,
  budgetUsd: number,
): Promise<GoalRequestInput> {
  const common = { text: task.goal, budgetUsd, instructions: await readInstructions(settings.home) };
  const repository = task.start.length > 0 ? await uploadStart(api, task) : undefined;
  if (arm === "solo") return { ...common, kind: "solo", repository };
  return repository ? { ...common, kind: "feature", repository, yes: true } : { ...common, kind: "build" };
}

/** Starts the trial's goal, or finds the one that an earlier run sent just before it crashed. */
export async function submit(connection: Connection, results: Results, due: Due): Promise<Goal> {
  const { task, arm } = due;
  const earlier = results.find(task, arm)?.submission;
  const { key, body } = earlier ?? { key: randomUUID(), body: await requestOf(connection, due, results.budgetUsd) };
  results.update(task, arm, { submission: { key, body } });
  try {
    const headers = { "idempotency-key": key };
    const goal = await connection.api.json<Goal>({ method: "POST", path: "/v1/goals", body, headers });
    results.update(task, arm, { submission: undefined, goalId: goal.id, status: goal.status });
    return goal;
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 400)) throw error;
    // No goal was made. An earlier request may name an upload that has expired since.
    results.update(task, arm, { submission: undefined });
    if (!earlier) throw error;
    return submit(connection, results, due);
  }
}
