/** One field of a hash, or one item of a list, that the store holds for a goal. An item's `field` is its index. */
export type GoalRecord = { part: string; shape: "hash" | "list"; field: string; value: Buffer };

/** What the store needs of the place that finished goals move to. */
export type ArchiveReader = {
  /** These fields of one part, or all of them. Those that are missing are left out. */
  read(goalId: string, part: string, fields?: string[]): Promise<Map<string, Buffer>>;
  /** Everything, with each list in its order. */
  records(goalId: string): AsyncIterable<GoalRecord>;
};
