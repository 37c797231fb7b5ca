import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultFolder, outFolder, usableFolder } from "@floorforge/delivery";
import { gitIn } from "@floorforge/delivery/repository";
import type { CommonOptions } from "../command.ts";
import type { ExitStatus } from "../exit.ts";
import { note } from "../terminal/output.ts";
import build from "./build.ts";
import prove from "./prove.ts";

type DemoOptions = CommonOptions & { out?: string; prove?: boolean };

const example = (path: string) => fileURLToPath(new URL(`../../../../examples/${path}`, import.meta.url));

const RECORDED = "from model-written replies that were recorded earlier. It calls no model.";

async function proveWrongChange(options: DemoOptions): Promise<ExitStatus> {
  note(`The demo examines a change whose own tests pass, and which is wrong, ${RECORDED}`);
  note("It is meant to end BLOCKED: the change's floor passes those tests, and the exam finds the fault.");
  const repo = outFolder(options.out ?? usableFolder(defaultFolder("wrong-change")));
  const git = gitIn(repo);
  const commit = async (files: string, message: string, ...start: string[]) => {
    cpSync(example(`wrong-change/${files}`), repo, { recursive: true });
    for (const args of [start, ["add", "--all"], ["commit", "--message", message]]) await git.must(...args);
  };
  await commit("base", "Format money", "init", "--initial-branch=main");
  await commit("change", "Split an amount evenly", "switch", "--create", "split");
  return prove([], { ...options, repo, replay: example("wrong-change/recording.json") });
}

export default function demo(options: DemoOptions): Promise<ExitStatus> {
  if (options.prove) return proveWrongChange(options);
  note(`The demo builds a todo API ${RECORDED}`);
  const out = options.out ?? usableFolder(defaultFolder("todo-api"));
  return build([], { ...options, out, file: example("todo-api/goal.md"), replay: example("todo-api/recording.json") });
}
