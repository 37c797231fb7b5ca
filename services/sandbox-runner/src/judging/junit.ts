import { posix } from "node:path";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import type { ReportedTest } from "./names.ts";

import { printedTests } from "./printed.ts";

export { matchTests, type ReportedTest } from "./names.ts";

type Element = { tag: string; attributes: Record<string, string | undefined>; children: ParsedNode[] };
type ParsedNode = Record<string, unknown>;

// Entities stay unexpanded, so a report cannot blow up in memory.
const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  processEntities: false,
  parseTagValue: false,
});
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const NODE_CLASSNAME = "test";

/** The tests of a JUnit report, or of several written one after another. A broken or cut-off report has none.
 * Stable Cargo has no JUnit reporter, so its own list does as well. */
export function readReport(xml: string | null): ReportedTest[] {
  if (xml && /^\s*running \d+ tests?$/m.exec(xml)?.index === 0) return printedTests(xml);
  const document = `<reports>${(xml ?? "").replace(/<\?xml[^<>]*>|<!DOCTYPE[^<>[]*>/g, "")}</reports>`;
  try {
    return XMLValidator.validate(document) === true ? testsIn(parser.parse(document), []) : [];
  } catch {
    return [];
  }
}

function elements(nodes: ParsedNode[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, ...content }) =>
    Object.entries(content).flatMap(([tag, children]) =>
      Array.isArray(children) ? [{ tag, attributes: attributes as Element["attributes"], children }] : [],
    ),
  );
}

function testsIn(nodes: ParsedNode[], suites: string[]): ReportedTest[] {
  return elements(nodes).flatMap((element) => {
    const { tag, attributes, children } = element;
    if (tag === "testcase") return readTest(element, suites);
    if (tag === "testsuite") return testsIn(children, attributes.name ? [...suites, decode(attributes.name)] : suites);
    return tag === "testsuites" || tag === "reports" ? testsIn(children, suites) : [];
  });
}

function readTest(element: Element, suites: string[]): ReportedTest[] {
  const [name, classname] = [decode(element.attributes.name), decode(element.attributes.classname)];
  const status = statusOf(element);
  const suite = suites.at(-1);
  if (name === "") return [];
  if (classname === NODE_CLASSNAME) {
    if (suites.length === 0 && isWholeFile(name, decode(element.attributes.file))) return [];
    // Node escapes quotes twice.
    const unquote = (text: string) => text.replaceAll("&quot;", '"');
    return [{ name: unquote(name), suites: suites.map(unquote), status }];
  }
  // jest-junit and mocha-junit-reporter put the suites before the title, with only a space between.
  if (classname === name && name.startsWith(`${suite} `))
    return [{ name: name.slice(`${suite} `.length), suites, status }];
  if (name.endsWith(`${suite} ${classname}`)) {
    return [{ name: classname, suites: [name.slice(0, -` ${classname}`.length)], status }];
  }
  return [{ name, suites: ["", name, suite].includes(classname) ? suites : [...suites, classname], status }];
}

/** When a file reports no test, as after process.exit(0), Node lists the file itself as one that passed. */
function isWholeFile(name: string, file: string): boolean {
  return file ? posix.basename(file) === posix.basename(name) : /\.[cm]?[jt]sx?$/.test(name);
}

function statusOf({ attributes, children }: Element): ReportedTest["status"] {
  const signs = [...elements(children).map(({ tag }) => tag), attributes.status, attributes.result];
  const shows = (...words: string[]) => words.some((word) => signs.includes(word));
  if (shows("failure", "error", "failed", "fail")) return "failed";
  return shows("skipped", "notrun", "disabled") ? "skipped" : "passed";
}

function decode(text = ""): string {
  const decoded = text.replace(
    /&(?:([a-z]{2,4})|#(\d{1,7}|x[\da-fA-F]{1,6}));/g,
    (whole, name?: string, code?: string) => {
      if (name) return ENTITIES[name] ?? whole;
      return Number(`0${code}`) <= 0x10ffff ? String.fromCodePoint(Number(`0${code}`)) : whole;
    },
  );
  return decoded.trim();
}
