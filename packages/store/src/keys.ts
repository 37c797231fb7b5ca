export const GLOBAL = {
  format: "forge:format",
  /** Goal ids, scored by the time of their creation. */
  goals: "forge:goals",
  /** The goals that the sweep looks at: those with open stages or unread input. */
  active: "forge:active",
  /** The goals that wait for a time, scored by it. */
  sleeping: "forge:sleeping",
  /** The goals that are in the archive and not here, scored by their version. */
  archived: "forge:archived",
  /** Goals that were removed lately, scored by when. A worker that has yet to notice can store nothing for them. */
  removed: "forge:removed",
  archiveInUse: "forge:archive:in-use",
  archiveRemovals: "forge:archive:removals",
  outbox: "forge:outbox",
  services: "forge:services",
  sandbox: "forge:sandbox",
  commands: "forge:commands",
  skills: "forge:skills",
  signers: "forge:signers",
  /** Named tokens by name and by digest, and each name's monthly cap. */
  tokens: "forge:tokens",
  tokensByDigest: "forge:tokens:by-digest",
  caps: "forge:tokens:caps",
  session: (digest: string) => `forge:session:${digest}`,
  ticket: (digest: string) => `forge:ticket:${digest}`,
  idempotency: (digest: string) => `forge:idempotency:${digest}`,
  upload: (id: string) => `forge:upload:${id}`,
  shownRound: (digest: string) => `forge:shown-round:${digest}`,
  search: (digest: string) => `forge:search:${digest}`,
  /** Pattern memory's records by id, and a counter of the changes to them. */
  memory: "forge:memory",
  memoryRevision: "forge:memory:revision",
  breaker: (dependency: string) => `forge:breaker:${dependency}`,
};

/** What one owner's goals have spent and reserved in the calendar month (UTC) of `at`. */
export const spendingKey = (owner: string, at: Date): string =>
  `forge:spending:${at.toISOString().slice(0, "YYYY-MM".length)}:${owner}`;

/** A goal's own hash. Its other keys are this with a suffix, and Lua scripts derive them from it. */
export const goalKey = (goalId: string): string => `forge:goal:${goalId}`;

/**
 * The suffixes of a goal's lasting keys, each a hash or a list. The archive and the removal of a goal work from these
 * lists, and neither `partKey` nor a script can name another. Whatever is shown of an ended goal is read through `Records`.
 */
export const GOAL_PARTS = [
  "artifacts",
  "packs",
  "events",
  "inbox",
  "stages",
  "leases",
  "ledger",
  "reservations",
  "estimates",
] as const;

/** Each open stage has these, followed by its id. They go when it closes. */
export const STAGE_PARTS = ["journal", "runs"] as const;

/** These are followed by an id, and expire. */
export const PASSING_PARTS = ["reply"] as const;

type GoalPart = (typeof GOAL_PARTS)[number] | `${(typeof STAGE_PARTS | typeof PASSING_PARTS)[number]}:${string}`;

export const partKey = (goalId: string, part: GoalPart): string => `${goalKey(goalId)}:${part}`;

/** The archive's name for a goal's own hash. */
export const OWN_HASH = "goal";
export type RecordPart = typeof OWN_HASH | (typeof GOAL_PARTS)[number];

export const recordKey = (goalId: string, part: RecordPart): string =>
  part === OWN_HASH ? goalKey(goalId) : partKey(goalId, part);
