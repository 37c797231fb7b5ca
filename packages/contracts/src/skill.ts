import { z } from "zod";
import { formatVersion } from "./formats.ts";
import { SkillOrigin, SkillTask } from "./skill-task.ts";

export const SKILL_PREDICATE_TYPE = "urn:floorforge:skill:v1";

/** The Agent Skills rule for a name, which is also its folder's. */
export const SkillName = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);

/** The nearest name that keeps that rule. */
export function skillNameOf(text: string): string {
  const letters = text.slice(0, 400).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (letters.match(/[a-z0-9]+/g) ?? ["skill"]).join("-").slice(0, 64).replace(/-$/, "");
}

/** What David writes besides the name, and Steven may repair. */
export const SkillFields = z.object({
  description: z.string().trim().min(1).max(1024).describe("What the skill does, and when to use it."),
  instructions: z.string().max(20_000).describe("The body of SKILL.md, in Markdown."),
  script: z.string().max(200_000).describe("The whole shell script; its input is $1."),
});

export const SkillDraft = SkillFields.extend({ name: z.string() });
export type SkillDraft = z.infer<typeof SkillDraft>;

export const SkillTrace = z.object({
  input: z.string(),
  passed: z.boolean(),
  output: z.string().describe("The script's standard output, as OUTPUT held it; clipped when long."),
  stderr: z.string(),
  exitCode: z.int().nullable().describe("The script's; null if it was not run."),
  assertion: z.object({ exitCode: z.int(), output: z.string() }).nullable().describe("Null if it was not run."),
  stopped: z.string().optional().describe("The limit that failed this example."),
  durationMs: z.int(),
});
export type SkillTrace = z.infer<typeof SkillTrace>;

export const SkillWarning = z.object({ code: z.enum(["weak-assertion", "ignores-input"]), message: z.string() });
export type SkillWarning = z.infer<typeof SkillWarning>;

/** One run of a skill's test, with a trace for each example. */
export const SkillReport = z.object({
  traces: z.array(SkillTrace),
  warnings: z.array(SkillWarning),
  sandbox: z.object({ backend: z.string(), image: z.string() }),
});
export type SkillReport = z.infer<typeof SkillReport>;

export const SkillTest = z.object({ passed: z.boolean(), examples: z.int(), examplesPassed: z.int() });
export type SkillTest = z.infer<typeof SkillTest>;

export function testOf({ traces }: Pick<SkillReport, "traces">): SkillTest {
  const examplesPassed = traces.filter(({ passed }) => passed).length;
  return { passed: traces.length > 0 && examplesPassed === traces.length, examples: traces.length, examplesPassed };
}

/** What the comment in SKILL.md says. Its size does not grow with the task. */
export const SkillPredicate = z.object({
  id: z.string().regex(/^[a-z0-9-]+$/),
  name: SkillName,
  origin: SkillOrigin,
  models: z.array(z.string()).describe("Empty when the replies came from a recording."),
  replayed: z.boolean(),
  promptHash: z.string().describe("The SHA-256 of the prompts that its writers were given."),
  test: SkillTest,
  forgedAt: z.iso.datetime(),
});
export type SkillPredicate = z.infer<typeof SkillPredicate>;

/** A skill's provenance.json: the same, with the task and the traces. */
export const SkillProvenance = SkillPredicate.extend({
  version: formatVersion("The skill", 1),
  goalId: z.string(),
  description: z.string(),
  iterations: z.int(),
  task: SkillTask,
  ...SkillReport.shape,
});
export type SkillProvenance = z.infer<typeof SkillProvenance>;

export const SkillSignature = z.object({
  state: z.enum(["valid", "unsigned", "invalid", "untrusted"]),
  signer: z.string().optional().describe("The id of the trusted key that signed it."),
  problems: z.array(z.string()),
});
export type SkillSignature = z.infer<typeof SkillSignature>;

export const SkillVerification = z.object({
  valid: z.boolean().describe("The test passed and the signature is valid."),
  test: SkillTest.nullable().describe(
    "As recorded, and null if no record can be read. Only a signature vouches for it.",
  ),
  signature: SkillSignature,
  warnings: z.array(SkillWarning),
});
export type SkillVerification = z.infer<typeof SkillVerification>;

export const SkillSummary = SkillProvenance.pick({
  id: true,
  name: true,
  description: true,
  goalId: true,
  forgedAt: true,
  test: true,
  warnings: true,
}).extend({ signature: SkillSignature });
export type SkillSummary = z.infer<typeof SkillSummary>;

export const SkillList = z.object({
  skills: z.array(SkillSummary).describe("Newest first."),
  canPromote: z.boolean().describe("The gateway runs on the caller's machine, so it can promote a skill."),
});
export type SkillList = z.infer<typeof SkillList>;

export const SkillFile = z.object({ path: z.string(), mode: z.string(), content: z.string() });
export type SkillFile = z.infer<typeof SkillFile>;

/** A skill as the library keeps it. */
export const StoredSkill = z.object({
  version: formatVersion("The skill", 1),
  provenance: SkillProvenance,
  files: z.array(SkillFile),
});
export type StoredSkill = z.infer<typeof StoredSkill>;

export const SkillDetail = SkillProvenance.extend({ signature: SkillSignature, files: z.array(SkillFile) });
export type SkillDetail = z.infer<typeof SkillDetail>;

export const SKILL_TARGETS = ["claude", "codex", "cursor", "opencode"] as const;
export type SkillTarget = (typeof SKILL_TARGETS)[number];

export const SkillPromoteRequest = z.object({
  to: z.enum(SKILL_TARGETS).default("claude"),
  force: z.boolean().default(false).describe("Replaces a different skill of the same name."),
});
export type SkillPromoteRequest = z.infer<typeof SkillPromoteRequest>;

export const SkillPromotion = z.object({
  id: z.string(),
  folder: z.string(),
  outcome: z.enum(["created", "unchanged", "replaced"]),
});
export type SkillPromotion = z.infer<typeof SkillPromotion>;

/** The public keys of an installation's notaries. */
export const SignerList = z.object({ keys: z.array(z.object({ id: z.string(), pem: z.string() })) });
export type SignerList = z.infer<typeof SignerList>;
