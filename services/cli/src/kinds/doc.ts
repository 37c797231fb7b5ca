import { join } from "node:path";
import { documentPath, fileIn, reviewPathOf } from "../documents/place.ts";
import { saveDocument } from "../documents/save.ts";
import { verdictLines } from "../documents/verdict-lines.ts";
import { destinationOf, rememberDestination } from "../goals/destination.ts";
import { writePrivateFile } from "../home.ts";
import type { Kind } from "./index.ts";

const doc: Kind = {
  checkOut: (out, goal) => documentPath(out, goal.text),

  async deliver({ api, settings: { home } }, goal) {
    const last = goal.rounds?.at(-1);
    if (!last) return [];
    const named = destinationOf(home, goal.id).out;
    // Only a goal that ran its course takes the place of a document.
    if (goal.status === "cancelled" && goal.original) return ["The existing document is left as it was."];
    const wanted = named ?? documentPath(fileIn("docs", goal.text), goal.text);
    const draft = await api.artifact(goal.id, last.draft);
    const original = goal.original ? await api.artifact(goal.id, goal.original) : "";
    const backup = join(home, "originals", `${goal.id}.md`);
    if (original) writePrivateFile(backup, original);
    const path = await saveDocument(goal, wanted, { draft, original });
    rememberDestination(home, goal.id, { out: path });
    return [
      "",
      ...(path === wanted ? [] : [`${wanted} has changed since the goal began, so the result is beside it.`]),
      ...(original ? [`The text before this revision is kept in ${backup}`] : []),
      ...verdictLines(goal),
      `Document: ${path}`,
      `Review: ${reviewPathOf(path)}`,
    ];
  },
};

export default doc;
