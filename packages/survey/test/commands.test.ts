import { expect, test } from "vitest";
import { statedCommands, toolsFor, usualCommands } from "../src/index.ts";

const HAS = ["node 24.16.0", "python3 3.11.2", "go 1.26.8"];
const project = (files) => ({
  paths: Object.keys(files).filter((path) => !path.startsWith("../")),
  around: Object.keys(files).filter((path) => path.startsWith("../")),
  read: async (path) => files[path] ?? "",
});
const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });

test.each([
  [{ ...manifest({}), ".nvmrc": "v20.11.1\n" }, ["nodejs=20"]],
  [{ ...manifest({}), ".nvmrc": "24" }, []],
  [{ ...manifest({}), ".nvmrc": "lts/*" }, []],
  [{ ...manifest({}), "../../.tool-versions": "python 3.11.4\nnodejs 22.1.0\n" }, ["nodejs=22"]],
  [manifest({ engines: { node: ">=18" } }), []],
  [manifest({ engines: { node: ">=26.0.0-rc.1" } }), ["nodejs>=26.0.0"]],
  [manifest({ engines: { node: "^20 || ^22" } }), ["nodejs=20"]],
  [{ ".python-version": "3.13.1" }, ["python=3.13"]],
  [{ "pyproject.toml": '[project]\nrequires-python = ">=3.12"' }, ["python>=3.12.0"]],
  [{ "pyproject.toml": '[project]\nrequires-python = ">=3.8, <3.11"' }, ["python=3.8"]],
  [{ "pyproject.toml": '[project]\nrequires-python = "~=3.9, !=3.9.1"' }, []],
  [{ "go.mod": "module a\n\ngo 1.27\n" }, ["go-nocgo>=1.27.0"]],
  [{ "Cargo.toml": "", "rust-toolchain.toml": '[toolchain]\nchannel = "1.85.1"' }, ["rust=1.85"]],
  [{ "Cargo.toml": "", "rust-toolchain": "nightly-2026-01-01" }, ["rust"]],
  [{ "pom.xml": "", ".java-version": "1.8" }, ["openjdk=8", "maven"]],
  [
    { "build.gradle": "", "gradle/wrapper/gradle-wrapper.properties": "x=gradle-7.6-bin.zip" },
    ["openjdk=17", "gradle=7"],
  ],
])("%j needs %j", async (files, tools) => expect(await toolsFor(project(files), HAS)).toEqual(tools));

test("a monorepo's folder installs from the top with its package manager, and tests without the linter", async () => {
  const scripts = { test: "npm run lint && npm run unit", lint: "eslint .", unit: "TZ=UTC vitest --coverage" };
  const files = {
    ...manifest({ scripts }),
    "../../pnpm-lock.yaml": "",
    "../../package.json": '{ "packageManager": "pnpm@9.1.0+sha512.a" }',
  };
  const { setup, test: command } = await usualCommands(project(files), HAS);
  expect(setup).toMatch(/^\(cd \.\.\/\.\. && .* pnpm@9\.1\.0 && pnpm install/);
  expect(command).toMatch(/^TZ=UTC pnpm exec vitest run --reporter=default/);
});

test.each([
  [{ ".pre-commit-config.yaml": "- repo: x/ruff-pre-commit\n  rev: c60c9 # frozen: v0.15.9\n" }, "ruff==0.15.9"],
  [{ "pyproject.toml": "[tool.black]", "uv.lock": 'name = "black"\nversion = "24.2.0"\n' }, "black==24.2.0"],
  [{ ".flake8": "", "pyproject.toml": 'description = "Not black"' }, "flake8"],
])("setup installs the linter of %j", async (files, requirement) => {
  const { setup } = await usualCommands(project({ "test_a.py": "", ...files }), HAS);
  expect(setup).toContain(`pip install --quiet ${requirement} ||`);
});

test("a list that asks for the project's own extras gets their packages", async () => {
  const settings = '[project.optional-dependencies]\nsocks = ["PySocks"]\nother = ["chardet"]';
  const files = { "test_a.py": "", "pyproject.toml": settings, "requirements-dev.txt": "-e .[socks]\n" };
  expect((await usualCommands(project(files), HAS)).setup).toContain("pytest PySocks -r requirements-dev.txt");
});

test("CI's servers are started for the tests, and Alba is shown what CI and the task files run", async () => {
  const files = project({
    Makefile: "test:\n\t./run-tests\n",
    ".github/workflows/ci.yml": `jobs:
  lint: { steps: [{ run: lint-it }] }
  unit:
    env: { DATABASE_URL: "postgres://app@localhost/shop", TOKEN: "\${{ secrets.A }}" }
    services: { db: { image: "postgres:16", env: { POSTGRES_USER: app, POSTGRES_DB: shop } } }
    steps: [{ uses: a/b }, { run: make test }]`,
  });
  const { tools, test: command } = await usualCommands(files, HAS);
  expect(tools).toEqual(["postgresql"]);
  expect(command).toMatch(/initdb .*--username=app.*createdb .* shop && export DATABASE_URL=\S+ && \{ make test; \}$/);
  const stated = JSON.stringify(await statedCommands(files));
  expect(stated).toMatch(/run-tests.*make test/);
  expect(stated).not.toContain("lint-it");
});
