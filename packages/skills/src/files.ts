import type { SkillDraft, SkillFile, SkillProvenance } from "@floorforge/contracts";

export const MANIFEST = "SKILL.md";
export const SCRIPT = "scripts/run.sh";
export const PROVENANCE = "provenance.json";

/** A file of a skill, in the library or on disk. It is read only when it is needed. */
export type FileSource = { path: string; mode: string; read(): Buffer };

export const sourcesOf = (files: SkillFile[]): FileSource[] =>
  files.map(({ path, mode, content }) => ({ path, mode, read: () => Buffer.from(content) }));

const READS_AS_NO_STRING = /^(\d.*|true|false|null|yes|no|on|off|y|n)$/;

/** JSON strings are YAML too. Some readers end the front matter at any "---", even inside a string. */
const yamlString = (text: string) =>
  JSON.stringify(text).replace(
    /(?<=--)-|[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const manifestOf = ({ name, description, instructions }: SkillDraft) => `---
name: ${READS_AS_NO_STRING.test(name) ? yamlString(name) : name}
description: ${yamlString(description)}
---

${instructions.trim()}

## Running the script

Give the input as the one argument; the result is on standard output. The path is relative to this skill's folder.

\`\`\`sh
${SCRIPT} 'the input'
\`\`\`
`;

/** The script as it is tested and shipped. */
export function scriptOf({ script }: SkillDraft): string {
  const text = script.replaceAll("\r\n", "\n").trimStart();
  return `${text.startsWith("#!") ? "" : "#!/usr/bin/env bash\n"}${text}${text.endsWith("\n") ? "" : "\n"}`;
}

/** A folder in the Agent Skills format, not yet signed. */
export const unsignedFiles = (draft: SkillDraft, provenance: SkillProvenance): SkillFile[] => [
  { path: MANIFEST, mode: "100644", content: manifestOf(draft) },
  { path: SCRIPT, mode: "100755", content: scriptOf(draft) },
  { path: PROVENANCE, mode: "100644", content: `${JSON.stringify(provenance, null, 2)}\n` },
];

export const permissionsOf = ({ mode }: SkillFile): number => (mode === "100755" ? 0o755 : 0o644);
