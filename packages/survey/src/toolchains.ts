import semver from "semver";
import { z } from "zod";
import { nearest, nearestText, type Project, readAs } from "./project.ts";

const text = z.string().catch("");
const Engines = z.object({ engines: z.object({ node: text }).catch({ node: "" }) });
const RequiresPython = z.object({ project: z.object({ "requires-python": text }).optional() });

/** A pin is kept to as many parts as make a release line, since conda-forge does not have every patch. */
const lineOf = (pin: string, parts: number) =>
  /^\D{0,12}?(\d+(?:\.\d+)*)/.exec(pin.trim())?.[1]?.split(".").slice(0, parts).join(".");

/** The conda-forge packages for the toolchain that a project asks for, where the sandbox's own (`has`) will not do. */
export async function toolsFor(project: Project, has: string[]): Promise<string[]> {
  const file = (name: string) => nearestText(project, name);
  const uses = (...names: string[]) => names.some((name) => nearest(project, name));
  const versions = await file(".tool-versions");
  const listed = (tool: string) => new RegExp(`^(?:${tool})[ \\t]+(\\S+)`, "m").exec(versions)?.[1] ?? "";

  /** `range` is in npm's notation. Without a pin, the lowest release line in it is the one surest to be allowed. */
  function wanted(
    command: string,
    conda: string,
    { pin, range, parts }: { pin: string; range?: string; parts: number },
  ) {
    const own = semver.coerce(has.find((tool) => tool.startsWith(`${command} `))?.split(" ")[1]);
    const line = lineOf(pin, parts);
    const allowed = line ?? semver.validRange(range || "*") ?? "*";
    if (own && semver.satisfies(own, allowed)) return [];
    if (line) return [`${conda}=${line}`];
    const least = semver.coerce(semver.minVersion(allowed)?.version)?.version ?? "0.0.0";
    if (semver.satisfies("999.0.0", allowed)) return [least === "0.0.0" ? conda : `${conda}>=${least}`];
    return [least === "0.0.0" ? `${conda}${/<=?[\d.]+/.exec(allowed)?.[0] ?? ""}` : `${conda}=${lineOf(least, parts)}`];
  }

  const [nodePin, pythonPin] = [
    (await file(".nvmrc")) || (await file(".node-version")) || listed("nodejs|node"),
    (await file(".python-version")) || listed("python"),
  ];
  const { engines } = await readAs(project, nearest(project, "package.json"), Engines);
  const python =
    (await readAs(project, nearest(project, "pyproject.toml"), RequiresPython)).project?.["requires-python"] ?? "";
  const pythonRange = python
    .replace(/!=\s*[^,]+/g, "")
    .replace(/~=\s*(\d+\.\d+)(?![\d.])/g, "^$1")
    .replace(/~=/g, "~")
    .replace(/==|,/g, " ");
  const go = /^go (\d[\d.]*)/m.exec(await file("go.mod"))?.[1];
  const rustFile = (await file("rust-toolchain.toml")) || (await file("rust-toolchain"));
  const rustPin = /^\s*channel\s*=\s*["'](.+?)["']/m.exec(rustFile)?.[1] ?? (rustFile || listed("rust"));
  const wrapper = uses("pom.xml") ? "" : await file("gradle/wrapper/gradle-wrapper.properties");
  const gradle = semver.coerce(/gradle-(\d[\d.]*)-/.exec(wrapper)?.[1]);
  // Gradle runs on no Java newer than itself.
  const newestJava = !gradle || semver.gte(gradle, "8.5.0") ? "21" : semver.gte(gradle, "7.3.0") ? "17" : "11";
  const javaLine = lineOf(((await file(".java-version")) || listed("java")).replace(/^1\./, ""), 1) ?? newestJava;
  const usesGradle = uses("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");
  return [
    ...(uses("package.json") && (nodePin || engines.node)
      ? wanted("node", "nodejs", { pin: nodePin, range: engines.node, parts: 1 })
      : []),
    ...(pythonPin || python ? wanted("python3", "python", { pin: pythonPin, range: pythonRange, parts: 2 }) : []),
    ...(uses("go.mod") ? wanted("go", "go-nocgo", { pin: listed("golang|go"), range: go && `>=${go}`, parts: 2 }) : []),
    // A dated nightly is no release, and gets the latest one.
    ...(uses("Cargo.toml") ? wanted("cargo", "rust", { pin: /^\d/.test(rustPin) ? rustPin : "", parts: 2 }) : []),
    ...(uses("pom.xml")
      ? [`openjdk=${javaLine}`, "maven"]
      : usesGradle
        ? [`openjdk=${javaLine}`, gradle ? `gradle=${gradle.major}` : "gradle"]
        : []),
  ];
}
