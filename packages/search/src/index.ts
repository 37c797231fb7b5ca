export { diagnoseSearch } from "./diagnose.ts";
export { fetchPage } from "./fetch-page.ts";
export { distinctPages } from "./hits.ts";
export { pageText } from "./page-text.ts";
export { MAX_QUERY_CHARACTERS, searchWeb } from "./search.ts";
export { searchSettings } from "./settings.ts";
