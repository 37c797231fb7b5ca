export type ReportedTest = { name: string; suites: string[]; status: "passed" | "failed" | "skipped" };
type Outcome = { name: string; status: ReportedTest["status"] | "missing" };

/** A name taken apart: `path` is its suites and then its title. */
type Name = { file: string | undefined; path: string[]; parameters: string };
type Candidate = Name & { status: ReportedTest["status"]; suites: string[] };

const SEPARATOR = / [>›»] |::/;
const SOURCE_FILE = /^\S+\.([cm]?[jt]sx?|py|go|rb|rs|java|kt|php|cs)$/;
const GO_TEST = /^(?:\S+\.)?((?:Test|Example|Fuzz)\w*\/.+)$/;
const DOTTED = /^\w+([.#]\w+)+$/;
const PARAMETERS = /^(\([^()]*\))?(\[.*\])?$/;

/** What became of each named test. A name that stands for several tests passes only if they all did. */
export function matchTests(names: string[], reported: ReportedTest[]): Outcome[] {
  const byEnding = new Map<string, Candidate[]>();
  const byGroup = new Map<string, Candidate[]>();
  for (const { name, suites, status } of reported) {
    const own = parseName(name);
    const path = [...suites.flatMap((suite) => parseName(suite).path), ...own.path];
    const candidate = { ...own, path, status, suites };
    index(byEnding, endings(path), candidate);
    // Go's subtests are to their parent what parameters are elsewhere.
    if (GO_TEST.test(name)) index(byEnding, own.path.slice(0, 1), candidate);
    // Node reports a test that has subtests as a suite.
    index(byGroup, endings(path.slice(0, -1)), candidate);
  }
  return names.map((name) => {
    const wanted = parseName(name);
    const whole = wanted.path.join(" ");
    const sameTitle = () => byEnding.get(wanted.path.at(-1) ?? "")?.filter((test) => mayShareSuite(wanted, test));
    let matches = byEnding.get(whole) ?? sameTitle() ?? byGroup.get(whole) ?? [];
    if (wanted.parameters) matches = prefer(matches, (test) => test.parameters === wanted.parameters);
    if (wanted.file) matches = prefer(matches, (test) => isInFile(test, wanted.file ?? ""));
    const worst = (["failed", "skipped", "passed"] as const).find((s) => matches.some(({ status }) => status === s));
    return { name, status: worst ?? "missing" };
  });
}

function parseName(raw: string): Name {
  const name = raw.normalize().replace(/\s+/g, " ").trim();
  const goTest = GO_TEST.exec(name)?.[1];
  if (goTest) {
    // Go writes the spaces in a subtest's name as underscores.
    const path = goTest.split("/").map((part, depth) => (depth > 0 ? part.replaceAll("_", " ") : part));
    return { file: undefined, path, parameters: "" };
  }
  const cut = name.search(/(?<=\w)[[(]/);
  const hasParameters =
    cut > 0 && PARAMETERS.test(name.slice(cut)) && !name.slice(0, cut).split(SEPARATOR).at(-1)?.includes(" ");
  const parts = (hasParameters ? name.slice(0, cut) : name).split(SEPARATOR).filter(Boolean);
  const file =
    SOURCE_FILE.test(parts[0] ?? "") && (parts.length > 1 || /[./_](test|spec)\b|\//.test(name))
      ? parts.shift()
      : undefined;
  const path = parts.flatMap((part) => (DOTTED.test(part) && !SOURCE_FILE.test(part) ? part.split(/[.#]/) : [part]));
  return { file, path, parameters: hasParameters ? name.slice(cut) : "" };
}

/** "a b c", "b c" and "c" for the path a, b, c: a name may leave out whole suites, never part of a title. */
function endings(path: string[]): string[] {
  return path.slice(-10).map((_, start, last) => last.slice(start).join(" "));
}

function index(map: Map<string, Candidate[]>, keys: string[], candidate: Candidate): void {
  for (const key of keys) map.get(key)?.push(candidate) ?? map.set(key, [candidate]);
}

/** "Login > works" is not proven by "Logout > works". */
function mayShareSuite(wanted: Name, test: Candidate): boolean {
  const suites = test.path.slice(0, -1);
  return suites.length === 0 || suites.includes(wanted.path.at(-2) ?? "");
}

function isInFile(test: Candidate, file: string): boolean {
  const pythonModule = file.replace(/\.py$/, "").replaceAll("/", ".");
  return test.suites.some((suite) => suite === file || `${suite}.`.startsWith(`${pythonModule}.`));
}

function prefer(tests: Candidate[], isCloser: (test: Candidate) => boolean): Candidate[] {
  return tests.some(isCloser) ? tests.filter(isCloser) : tests;
}
