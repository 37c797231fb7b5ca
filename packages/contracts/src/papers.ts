/** What each phase of a feature writes into the notary's folder. */
export const PAPERS = {
  discovery: "01-discovery.md",
  exploration: "02-exploration.md",
  requirements: "03-requirements.md",
  architecture: "04-architecture.md",
  implementation: "05-implementation.md",
  review: "06-review.md",
  summary: "07-summary.md",
} as const;
export type FeaturePhase = keyof typeof PAPERS;

export const PULL_REQUEST = "pull-request.md";

export const SCREENSHOTS_FOLDER = "screenshots";

export const FORMATTER_FILES = { prettier: ".prettierrc", biome: "biome.json", ruff: "ruff.toml" } as const;

/** All that the notary writes in its folder, which may hold the user's own files too. */
export const NOTARY_FILES = [
  "plan.json",
  "report.md",
  "receipt.json",
  SCREENSHOTS_FOLDER,
  PULL_REQUEST,
  ...Object.values(PAPERS),
  ...Object.values(FORMATTER_FILES),
];
