import { citationsIn, defineTask, filesSection, notes, READ_TOOLS, section, wrongCitations } from "@floorforge/agent";
import { bulleted } from "@floorforge/contracts";
import { z } from "zod";

const listed = (heading: string, items: string[]) => (items.length > 0 ? [`${heading}\n\n${bulleted(items)}`] : []);

export const explore = defineTask({
  name: "alba.explore",
  prompts: [new URL("./explore.md", import.meta.url)],
  turnLimit: 30,
  tools: () => READ_TOOLS,
  start: ({ commit }) => ({ commit, rules: null }),
  continues: ({ transcript }) => transcript,
  async brief(context) {
    const { commit, angle, premises, transcript } = context.stage.input;
    const [files, told] = await Promise.all([filesSection(context, commit), notes(context, premises)]);
    const own = section("Your angle", angle);
    return transcript ? { shared: [files], own: [...told, own] } : { shared: [...told, files], own: [own] };
  },
  submission: z.object({
    findings: z.string().trim().min(1).describe("Markdown. Each claim about the code cites path/to/file:line."),
    essentialFiles: z
      .array(z.string())
      .nullable()
      .default(null)
      .describe("Up to ten files that whoever does this work must read, the most important first."),
    unfamiliarLibraries: z
      .array(z.string())
      .nullable()
      .default(null)
      .describe("Public libraries, as name and version, that the work needs and that you do not know well."),
  }),
  async accept({ findings, essentialFiles: named, unfamiliarLibraries }, { context: { repo, goal }, snapshot }) {
    const paths = new Set((await repo.list(snapshot.commit)).map(({ path }) => path));
    const plain = (named ?? []).map((path) => path.trim().replace(/^\.\/|:[\d-]+$/g, ""));
    const essentialFiles = [...new Set(plain)].filter((path) => paths.has(path));
    const wrong = await wrongCitations(repo, snapshot.commit, citationsIn(findings));
    const parts = [
      findings,
      ...listed("Essential files:", essentialFiles),
      ...listed("Citations above that the repository does not bear out:", wrong),
    ];
    const note = await goal.artifacts.put(parts.join("\n\n"));
    return { note, essentialFiles, unfamiliarLibraries: unfamiliarLibraries ?? [] };
  },
});
