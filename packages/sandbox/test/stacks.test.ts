import { cleanEnvironment } from "@floorforge/testkit/process";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { onEachBackend } from "./backends.ts";
import { everything, openFixture } from "./support.ts";

const succeeded = (step) => expect(step.exitCode, step.output).toBe(0);

await onEachBackend((backend) => {
  let box: Awaited<ReturnType<typeof openFixture>>;
  beforeAll(async () => {
    box = await openFixture(backend, {}, inject("sandboxCache"));
  });
  afterAll(() => box.close());

  test("Node, with a native module compiled by setup", async () => {
    const manifests = {
      "package.json": JSON.stringify({ dependencies: { "is-number": "7.0.0" } }),
      "binding.gyp": JSON.stringify({ targets: [{ target_name: "native", sources: ["native.c"] }] }),
      "native.c":
        "#include <node_api.h>\nNAPI_MODULE_INIT() { napi_value v; napi_create_int32(env, 7, &v); return v; }",
    };
    const setup = await box.setup("npm install", { files: manifests, lockFileNames: ["package-lock.json"] });
    succeeded(setup.step);
    expect(setup.lockFiles.map(({ path }) => path)).toEqual(["package-lock.json"]);
    expect(setup.hosts).toMatchObject([{ allowed: true }]);
    const check = 'require("assert")(require("is-number")(require("./build/Release/native.node")))';
    const files = { ...manifests, "a.test.js": `require("node:test")("adds", () => ${check})` };
    const command = 'node --test --test-reporter=junit --test-reporter-destination="$FORGE_REPORT"';
    const step = await box.step(command, { files, layer: setup.layer });
    succeeded(step);
    expect(step.report).toContain('name="adds"');
  });

  test("Yarn, whose registry is learnt from Yarn itself and not from the project's settings", async () => {
    const files = { "yarn.lock": "", ".yarnrc": 'registry "https://other.example.test"\n' };
    const visit = (folder) => `curl -sI -m 2 $(cd ${folder} && env -i PATH="$PATH" yarn config get registry)`;
    const command = `npm install --global --prefix ~/.local yarn@1; ${visit("/")}; ${visit(".")}`;
    const { hosts, unlisted } = await box.setup(command, { files, rulings: {} });
    expect(unlisted).toEqual(["other.example.test"]);
    expect(hosts).toHaveLength(3);
  });

  test("Python, with pytest in a virtual environment", async () => {
    const setup = await box.setup("python3 -m venv .venv && .venv/bin/pip install pytest");
    succeeded(setup.step);
    const { steps, changes } = await box.run(['source .venv/bin/activate && pytest --junitxml="$FORGE_REPORT"'], {
      files: { "test_a.py": "def test_adds():\n    assert 1 + 1 == 2\n" },
      layer: setup.layer,
      select: everything,
    });
    succeeded(steps[0]);
    expect(steps[0].report).toContain('name="test_adds"');
    expect(changes.written.filter(({ path }) => path.startsWith(".venv"))).toEqual([]);
  });

  // It compiles the standard library, which takes minutes on a busy machine.
  test("Go, with its modules in HOME and all but its own code compiled already", { timeout: 600_000 }, async () => {
    // With the toolchains of the other tests, whose sandboxes can then use what this one compiles.
    await using box = await openFixture(backend, cleanEnvironment(), inject("sandboxCache"));
    const manifest = { "go.mod": "module example.test/a\n\ngo 1.21\n\nrequire github.com/google/uuid v1.6.0\n" };
    const setup = await box.setup("go mod download all", { files: manifest, lockFileNames: ["go.sum"] });
    succeeded(setup.step);
    expect(setup.lockFiles).toMatchObject([{ path: "go.sum" }]);
    const source =
      'package a\nimport ("testing"; "github.com/google/uuid")\nfunc TestNew(t *testing.T) { uuid.New() }\n';
    const step = await box.step("go test -v -x ./... 2>&1 | grep -E -o -e '--- PASS: \\w+|/compile .* -p [^ ]+'", {
      files: { ...manifest, "a_test.go": source },
      layer: setup.layer,
    });
    expect(step.output).toContain("--- PASS: TestNew");
    expect(step.output).toContain("-p example.test/a");
    expect(step.output).not.toMatch(/-p (runtime|github)/);
    const files = { "go.mod": "module example.test/b\n", "b.go": 'package b\nimport _ "net/http"\n' };
    const withoutSetup = await box.step("go build -v", { files });
    expect(withoutSetup).toMatchObject({ exitCode: 0, output: "example.test/b\n" });
  });
});
