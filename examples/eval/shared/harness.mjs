// Drives a solution from outside, in processes of its own, so that it cannot reach the assertions.
import { deepEqual, equal, notEqual } from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export { deepEqual, equal, test };

const PATIENCE_MS = 60_000;

export const scratchFile = (name) => join(mkdtempSync(join(tmpdir(), "hidden-")), name);

export function run([program, ...args], input = "", timeout = PATIENCE_MS) {
  const { status, stdout, stderr } = spawnSync(program, args, { input, timeout, encoding: "utf8", maxBuffer: 2 ** 26 });
  return { status, stdout, stderr };
}

export function output(command, input, timeout) {
  const { status, stdout, stderr } = run(command, input, timeout);
  equal(status, 0, `${command[0]} ended with status ${status}: ${stderr}`);
  return stdout;
}

/** A refusal has this exit status, a message, and nothing on standard output. Gives the message. */
export function refusal(command, input, expectedStatus) {
  const { status, stdout, stderr } = run(command, input);
  deepEqual({ status, stdout }, { status: expectedStatus, stdout: "" }, JSON.stringify({ command, input, status, stdout }));
  notEqual(stderr, "");
  return stderr;
}

export function goBuild(target = ".") {
  const program = scratchFile("program");
  output(["go", "build", "-buildvcs=false", "-o", program, target], "", 4 * PATIENCE_MS);
  return program;
}

/** Each case is [name, expression, its value as JSON]. An expression that throws has its error's name as its value. */
function testExpressions(command, cases) {
  const printed = output(command, JSON.stringify(cases.map(([, expression]) => expression)));
  const values = JSON.parse(printed.trim().split("\n").at(-1));
  cases.forEach(([name, , expected], index) => test(name, () => deepEqual(values[index], expected)));
}

export function testNodeLibrary(prelude, cases) {
  const driver = `${prelude}
    const expressions = JSON.parse(process.getBuiltinModule("fs").readFileSync(0, "utf8"));
    console.log(JSON.stringify(expressions.map((text) => { try { return eval(text); } catch (error) { return error.name; } })));`;
  testExpressions(["node", "--input-type=module", "--eval", driver], cases);
}

export function testPythonLibrary(prelude, cases) {
  const driver = `${prelude}
import json, sys
def value_of(text):
    try:
        return eval(text)
    except Exception as error:
        return "ValueError" if isinstance(error, ValueError) else type(error).__name__
print(json.dumps([value_of(text) for text in json.load(sys.stdin)], default=str))`;
  testExpressions(["python3", "-c", driver], cases);
}

/** Starts a service with PORT set, and gives a function that calls it. A body that is no string is sent as JSON. */
export async function serve([program, ...args]) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const child = spawn(program, args, { env: { ...process.env, PORT: `${port}` }, stdio: "ignore" });
  after(() => child.kill("SIGKILL"));

  async function call(method, path, body, headers = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, json: () => JSON.parse(text) };
  }
  for (const deadline = Date.now() + PATIENCE_MS; child.exitCode === null && Date.now() < deadline; await sleep(25)) {
    if (await call("GET", "/").catch(() => false)) return call;
  }
  child.kill("SIGKILL");
  throw new Error("The service did not start.");
}
