import { askingGit } from "../repository/git.ts";

/** How a repository's commits are written. */
export type Manners = {
  prefix: "conventional" | "gitmoji" | "area" | "none";
  lowerCase: boolean;
  signOff: boolean;
};

type Change = { subject: string; kind: "feat" | "fix" | "test" | "chore"; area: string };

const SAMPLE = 50;
const SUBJECT_LENGTH = 72;
const PREFIXES = {
  conventional: /^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /i,
  gitmoji: /^(:\w+:|\p{Extended_Pictographic}\ufe0f?) ?/u,
  area: /^[\w./, -]{1,40}: /,
};
const GITMOJI = { feat: "✨", fix: "🐛", test: "✅", chore: "📝" };
const COMMITLINT = /^(\.commitlintrc|commitlint\.config\.)/m;
const ASKS_FOR_SIGN_OFF = "Signed-off-by|Developer.{0,2} Certificate of Origin|commit (-s|--signoff)";

/** Goes by the repository's settings and guide for contributors, and otherwise by most of its recent commits. */
export async function mannersOf(top: string, head: string): Promise<Manners> {
  const ask = askingGit(top);
  const guides = ["CONTRIBUTING*", "DCO*", ".github/CONTRIBUTING*", "docs/CONTRIBUTING*"].map(
    (one) => `:(icase)${one}`,
  );
  const [log = "", names = "", setting, guide = ""] = await Promise.all([
    ask("log", "--no-merges", "--no-show-signature", "-z", `-${SAMPLE}`, "--format=%an%n%B", head, "--"),
    ask("ls-tree", "--name-only", head),
    ask("config", "--type=bool", "--get", "format.signOff"),
    ask("grep", "-l", "-E", ASKS_FOR_SIGN_OFF, head, "--", ...guides),
  ]);
  const messages = log
    .split("\0")
    .filter((entry) => entry && !/^.*\[bot\]\n/.test(entry))
    .map((entry) => entry.slice(entry.indexOf("\n") + 1));
  const most = (holds: (message: string) => boolean) => messages.filter(holds).length * 2 > messages.length;
  const usual = (["conventional", "gitmoji", "area"] as const).find((name) => most((one) => PREFIXES[name].test(one)));
  const isLinted = COMMITLINT.test(names) && !usual;
  return {
    prefix: isLinted ? "conventional" : (usual ?? "none"),
    lowerCase: isLinted || most((one) => /^\p{Ll}/u.test(usual ? one.replace(PREFIXES[usual], "") : one)),
    signOff: setting === "true" || guide !== "" || most((one) => /^Signed-off-by: /m.test(one)),
  };
}

export function subjectIn({ prefix, lowerCase }: Manners, { subject, kind, area }: Change): string {
  const start = { conventional: `${kind}: `, gitmoji: `${GITMOJI[kind]} `, area: `${area}: `, none: "" }[prefix];
  const words = start === "fix: " ? subject.replace(/^Fix: /, "") : subject;
  // A name such as CSV or GitHub keeps its capitals.
  const cased = lowerCase ? words.replace(/^\p{Lu}\p{Ll}*(?![\p{L}\p{N}])/u, (word) => word.toLowerCase()) : words;
  const whole = start + cased.replace(/\.$/, "");
  return whole.length > SUBJECT_LENGTH
    ? whole
        .slice(0, SUBJECT_LENGTH + 1)
        .replace(/\s+\S*$/, "")
        .toWellFormed()
    : whole;
}
