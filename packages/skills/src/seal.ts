import {
  SKILL_PREDICATE_TYPE,
  type SkillDraft,
  type SkillFile,
  SkillPredicate,
  type SkillProvenance,
  testOf,
} from "@floorforge/contracts";
import { digestFiles, type SigningKey, signStatement } from "@floorforge/receipts";
import { commentOf } from "./comment.ts";
import { MANIFEST, unsignedFiles } from "./files.ts";

const passedEveryExample = ({ task, traces }: SkillProvenance) =>
  testOf({ traces }).passed && task.example_inputs.every((input, index) => traces[index]?.input === input);

/** A skill's files. They are signed only if its traces show that every example passed. */
export function sealSkill(draft: SkillDraft, provenance: SkillProvenance, key: SigningKey) {
  const files = unsignedFiles(draft, provenance);
  if (!passedEveryExample(provenance)) return { files, signed: false };
  const subjects = digestFiles(files.map((file) => ({ ...file, content: Buffer.from(file.content) })));
  const predicate = SkillPredicate.parse(provenance);
  const comment = commentOf(signStatement({ subjects, predicateType: SKILL_PREDICATE_TYPE, predicate }, key));
  const withComment = (file: SkillFile) =>
    file.path === MANIFEST ? { ...file, content: file.content + comment } : file;
  return { files: files.map(withComment), signed: true };
}
