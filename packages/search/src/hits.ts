import { oneLine } from "@floorforge/contracts";
import normalizeUrl from "normalize-url";

const SNIPPET_CHARACTERS = 1000;

export type Hit = { title: string; url: string; snippet: string };

export function webAddress(text: string, base?: URL): URL | undefined {
  const url = URL.parse(text, base?.href);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** Equal for addresses that differ only in scheme, "www.", fragment, tracking parameters or a last slash. */
const pageKey = (url: string): string => normalizeUrl(url, { stripHash: true, stripProtocol: true });

/** The first of each page, less those in `known`. */
export function distinctPages<Page extends { url: string }>(pages: Page[], known: readonly { url: string }[] = []) {
  const seen = new Set(known.map(({ url }) => pageKey(url)));
  return pages.filter(({ url }) => !seen.has(pageKey(url)) && seen.add(pageKey(url)));
}

export function tidyHits(hits: Hit[]): Hit[] {
  const tidy = hits.flatMap(({ title, url, snippet }) => {
    const address = webAddress(url)?.href;
    if (!address) return [];
    return [{ title: oneLine(title ?? ""), url: address, snippet: oneLine(snippet ?? "", SNIPPET_CHARACTERS) }];
  });
  return distinctPages(tidy);
}
