import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { HtmlToTextOptions } from "html-to-text";
import type { Page } from "./fetch-page.ts";

// Parsing unclosed tags takes quadratic time, during which the worker could not renew its leases.
const MOST_TAGS = 40_000;

const READABLE: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    ...["nav", "footer", "img", "svg", "noscript"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...["th", "td"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " | " } })),
  ],
};

/** What a reader sees of a page. Undefined for one that is not text. */
export async function pageText({ contentType, body }: Page): Promise<string | undefined> {
  const charset = normalizeEncoding(/charset="?([\w-]+)/i.exec(contentType)?.[1] ?? "");
  const text = legacyHookDecode(body, charset ?? "utf-8");
  if (text.includes("\0")) return undefined;
  if (!/html/i.test(contentType)) return text;
  const { convert } = await import("html-to-text");
  const pieces = text.split("<", MOST_TAGS + 1);
  const rest = pieces.length > MOST_TAGS ? "\n[The rest of the page is left out: it has too many tags.]" : "";
  return convert(pieces.slice(0, MOST_TAGS).join("<"), READABLE) + rest;
}
