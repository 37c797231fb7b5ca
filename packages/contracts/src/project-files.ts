/** The notary's folder. Agents cannot write in it, and receipts do not cover it. */
export const FORGE_FOLDER = ".forge";

export const isForgePath = (path: string): boolean => path.split("/")[0]?.toLowerCase() === FORGE_FOLDER;

export const LOCK_FILE_NAMES: readonly string[] = [
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "deno.lock",
  "poetry.lock",
  "uv.lock",
  "pdm.lock",
  "Pipfile.lock",
  "go.sum",
  "Cargo.lock",
  "Gemfile.lock",
  "composer.lock",
  "mix.lock",
  "packages.lock.json",
  "gradle.lockfile",
];

const CONFIGURATION_NAMES = [
  /^(package|deno|composer|[tj]sconfig(\..+)?)\.jsonc?$/,
  /^(vitest|vite|jest|playwright|ava|babel|karma|cypress)\.(config|workspace)\.\w+$/,
  /^\.(mocharc|babelrc|npmrc|gitignore|gitattributes|coveragerc|rspec)(\.\w+)?$/,
  /^(pyproject|Cargo)\.toml$|^setup\.(py|cfg)$|^(pytest|tox)\.ini$|^requirements.*\.txt$|^Pipfile$/,
  /^(conftest|sitecustomize)\.py$|^go\.(mod|work)$|^pnpm-workspace\.yaml$/,
  /^(Makefile|Gemfile|CMakeLists\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?|phpunit\.xml(\.dist)?)$/,
];

const TEST_WORD = /^(tests?|testing|testdata|specs?|checks?|verify|smoke|e2e|acceptance|fixtures?|mocks?|snapshots?)$/i;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const wordsOf = (path: string): string[] => path.split(/[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])/);

export const isLockFile = (path: string): boolean => LOCK_FILE_NAMES.includes(baseName(path)) || path.endsWith(".lock");

/** Manifests, lock files and test-runner configuration: never locked, and always pointed out to gate 2. */
export const isConfiguration = (path: string): boolean =>
  isLockFile(path) || CONFIGURATION_NAMES.some((name) => name.test(baseName(path)));

/** True when a word of the path says so, as in test/a.js, a.spec.ts, a_test.go or ATest.java. */
export const looksLikeTest = (path: string): boolean => wordsOf(path).some((word) => TEST_WORD.test(word));

const TEST_FILE = /^(tests?|spec)\/|(^|\/)(__tests__|src\/test)\/|(^|\/)test_[^/]+\.py$|[._](test|spec)\.\w+$/;

/** Stricter, for files that were there before: src/verify.ts may look like a test, and be the product. */
export const isTestFile = (path: string): boolean => TEST_FILE.test(path) && !isConfiguration(path);

const SOURCE_FOLDER = /(^|\/)(src|lib|app|bin|cmd|internal|pkg)\//;
const TEST_FOLDER = /(^|\/)(specs?|e2e|fixtures|mocks|__\w+__)\//;
const SURE_TEST_WORD = /^(tests?|testing|testdata)$/i;

/** Whether a new file is taken for a test unasked. Among the sources it takes more: src/health-check.js is the product. */
export const isNewTestFile = (path: string): boolean =>
  SOURCE_FOLDER.test(path)
    ? isTestFile(path) || TEST_FOLDER.test(path) || wordsOf(path).some((word) => SURE_TEST_WORD.test(word))
    : looksLikeTest(path);
