import {
  SKILL_PREDICATE_TYPE,
  SkillPredicate,
  SkillProvenance,
  type SkillSignature,
  type SkillVerification,
} from "@floorforge/contracts";
import { digestFiles, openEnvelope, type PublicKey, type Subject } from "@floorforge/receipts";
import { canonicalComment, splitManifest } from "./comment.ts";
import { type FileSource, MANIFEST, PROVENANCE } from "./files.ts";

type Checked = { signature: SkillSignature; predicate?: SkillPredicate };

const contentOf = (files: FileSource[], path: string) => files.find((file) => file.path === path)?.read();

/** What a skill says of itself. Only a valid signature vouches for it. */
export function readProvenance(files: FileSource[]): SkillProvenance | undefined {
  try {
    return SkillProvenance.safeParse(JSON.parse(String(contentOf(files, PROVENANCE)))).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function differences(files: FileSource[], subjects: Subject[], signedManifest: Buffer): string[] {
  const missingOrChanged = subjects.flatMap(({ name, digest, annotations }) => {
    const file = files.find(({ path }) => path === name);
    if (!file) return [`missing: ${name}`];
    const [found] = digestFiles([{ ...file, content: name === MANIFEST ? signedManifest : file.read() }]);
    if (found?.digest.sha256 !== digest.sha256) return [`changed: ${name}`];
    return file.mode === annotations.mode ? [] : [`changed: ${name} (whether it is executable)`];
  });
  const added = files.filter(({ path }) => !subjects.some(({ name }) => name === path));
  return [...missingOrChanged, ...added.map(({ path }) => `added: ${path}`)];
}

function checkSignature(files: FileSource[], trusted: PublicKey[]): Checked {
  const refused = (state: SkillSignature["state"], problem: string) => ({ signature: { state, problems: [problem] } });
  const manifest = contentOf(files, MANIFEST);
  if (!manifest) return refused("invalid", `missing: ${MANIFEST}`);
  const parts = splitManifest(manifest);
  if (!parts) return refused("unsigned", `${MANIFEST} holds no signature.`);
  const opened = openEnvelope(parts.envelope, trusted);
  if (!opened.ok) return refused(opened.problem === "unknown-signer" ? "untrusted" : "invalid", opened.message);

  const { statement, signer } = opened;
  const predicate = SkillPredicate.safeParse(statement.predicate).data;
  if (statement.predicateType !== SKILL_PREDICATE_TYPE || !predicate) {
    return refused(
      "invalid",
      `This version cannot read a receipt of the type ${statement.predicateType} as a skill's.`,
    );
  }
  const isIntact = parts.comment === canonicalComment(JSON.parse(parts.envelope.trim()), signer.id);
  const found = differences(files, statement.subject, parts.signed);
  const problems = [...new Set([...(isIntact ? [] : [`changed: ${MANIFEST}`]), ...found])];
  return { predicate, signature: { state: problems.length === 0 ? "valid" : "invalid", signer: signer.id, problems } };
}

/** Judges the recorded test and the signature apart. `name` is the signed one, if a trusted key has signed. */
export function verifySkill(files: FileSource[], trusted: PublicKey[]): SkillVerification & { name?: string } {
  const { signature, predicate } = checkSignature(files, trusted);
  const provenance = readProvenance(files);
  const test = (predicate ?? provenance)?.test ?? null;
  return {
    valid: signature.state === "valid" && test?.passed === true,
    name: predicate?.name,
    test,
    signature,
    warnings: provenance?.warnings ?? [],
  };
}
