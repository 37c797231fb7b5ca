import { FORMATTER_FILES, type Rules } from "@floorforge/contracts";

/** Prettier has no ignore file for a folder. It skips Markdown that lacks its pragma, so every file is called Markdown. */
const LEAVE_ALONE = {
  prettier: '{ "requirePragma": true, "overrides": [{ "files": "*", "options": { "parser": "markdown" } }] }\n',
  biome: '{ "root": false, "files": { "includes": ["!**"] } }\n',
  ruff: 'exclude = ["*"]\n',
};

/** Settings that keep the repository's formatters out of the notary's folder, whose files are signed as they are. */
export const formatterSettings = ({ baseline }: Rules): [name: string, text: string][] =>
  (Object.keys(LEAVE_ALONE) as (keyof typeof LEAVE_ALONE)[])
    .filter((tool) => baseline?.linters?.some(({ command }) => command.includes(tool)))
    .map((tool) => [FORMATTER_FILES[tool], LEAVE_ALONE[tool]]);
