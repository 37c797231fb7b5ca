import { InputError, type ReviewFinding } from "@floorforge/contracts";
import { z } from "zod";

const LEAST_CONFIDENCE = 80;
const SHORTEST_QUOTE = 12;

const optionalText = z.string().trim().nullable().default(null);

export const Claim = z.object({
  confidence: z.number().min(0).max(100).describe("From 0 to 100: that it is real, and that it matters."),
  file: optionalText.describe("The whole path."),
  line: z.int().nullable().default(null).describe("In the file as it is now."),
  problem: z.string().describe("What goes wrong, and for which input or situation."),
  remedy: z.string().describe("The smallest change that mends it."),
  bug: z.boolean().default(false).describe("True when the code gives a wrong result, crashes or is unsafe."),
  contradicts: optionalText.describe("A requirement's or decision's id (R2, Q1, D3), or its exact words. Else null."),
  criterion: optionalText.describe("What a test would see once it is mended. Null if the remedy changes no behaviour."),
});
type Claim = z.infer<typeof Claim>;

type Evidence = {
  /** The goal and its papers. */
  premises: string;
  read(path: string): Promise<Buffer>;
};

const gist = (text: string) => text.replace(/[\s`*"'“”‘’.]+/g, "").toLowerCase();

function isPremise(named: string, premises: string): boolean {
  const ids = named.match(/\b[RQDVX]\d+\b/g) ?? [];
  const quote = gist(named);
  return (
    ids.some((id) => premises.includes(`**${id}**`)) ||
    (quote.length >= SHORTEST_QUOTE && gist(premises).includes(quote))
  );
}

async function hasLine({ read }: Evidence, file: string, line: number): Promise<boolean> {
  try {
    return line >= 1 && line <= String(await read(file)).split("\n").length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

async function whyDropped({ confidence, file, line, bug, contradicts }: Claim, evidence: Evidence) {
  if (confidence < LEAST_CONFIDENCE) return `confidence ${confidence} is under ${LEAST_CONFIDENCE}`;
  if (!file || line === null) return "it gives no file and line";
  if (!(await hasLine(evidence, file, line))) return "there is no such file and line";
  if (bug || (contradicts && isPremise(contradicts, evidence.premises))) return undefined;
  return "it is no bug, and names no requirement or decision that it contradicts";
}

/** Code, not the reviewer, decides whether a claim stands. */
export async function weigh(claim: Claim, evidence: Evidence): Promise<ReviewFinding> {
  const { confidence, file, line, problem, remedy, bug, contradicts, criterion } = claim;
  return {
    ...{ confidence, problem, remedy },
    place: `${file || "no file"}:${line ?? "?"}`,
    ground: bug ? "a bug" : `it contradicts ${contradicts}`,
    // A bug's fix must be shown by a test that fails first.
    criterion: criterion || (bug ? `This no longer happens: ${problem}` : null),
    dropped: await whyDropped(claim, evidence),
  };
}
