import { hash } from "node:crypto";
import { join } from "node:path";
import { readProjectSettings } from "@floorforge/delivery/repository";
import { readRecordIfSound, writeRecord } from "@floorforge/local-server";
import { z } from "zod";

const Answer = z.object({ reviewers: z.array(z.string()) });

/** Consent is for one project's code, so each project is asked for itself. */
const answerFile = (home: string, project: string) => join(home, "reviewers", `${hash("sha256", project)}.json`);

/** Those of the project's settings, else of the user's earlier answer. */
export const chosenReviewers = async (home: string, project: string): Promise<string[] | undefined> =>
  (await readProjectSettings(project)).reviewers ?? readRecordIfSound(answerFile(home, project), Answer)?.reviewers;

export const rememberReviewers = (home: string, project: string, reviewers: string[]): void =>
  writeRecord(answerFile(home, project), { project, reviewers });
