import { bulleted } from "@floorforge/contracts";
import { distinctPages, searchSettings } from "@floorforge/search";
import type { StageContext } from "@floorforge/service";
import type { Bench } from "../bench.ts";
import { section } from "./sections.ts";

type Context = Pick<StageContext, "runtime">;

const canSearch = ({ runtime }: Context) => searchSettings(runtime.env).backends.length > 0;

/** Saves the turn that finding this out would cost. */
export const webSections = (context: Context): string[] =>
  canSearch(context) ? [] : [section("The web", "No search is set up, so web_search finds nothing. web_fetch works.")];

/** What `findings` rests on, as Markdown. It comes from the journal, so a source cannot be made up. */
export function sourceSections(findings: string, { context, sources }: Pick<Bench, "sources"> & { context: Context }) {
  if (sources.length === 0) {
    const why = canSearch(context) ? "no search was made, or none was answered" : "no search key is set";
    return [`## Sources\n\nNone: this comes from the model's own knowledge, without the web (${why}).`];
  }
  const fetched = sources.filter((source) => source.fetched);
  const cited = sources.filter(({ url }) => findings.includes(url));
  const used = distinctPages([...fetched, ...(cited.length > 0 ? cited : sources)]);
  const samples = fetched.flatMap(({ url, sample }) =>
    sample ? [`<${url}>: ${sample.bytes} bytes, id ${sample.id}`] : [],
  );
  return [
    `## Sources\n\n${bulleted(used.map(({ url, fetched }) => `<${url}> (${fetched ? "read" : "search excerpt"})`))}`,
    ...(samples.length > 0
      ? [
          `## Samples\n\nReal responses. Vex can make fixtures of them with copy_sample.\n\n${bulleted([...new Set(samples)])}`,
        ]
      : []),
  ];
}
