import type { Connection } from "@floorforge/local-server";

/** The face that asks for a goal. */
export type Asker = {
  /** The folder that default places are beneath. A path in a wish is absolute, or starts from the process's folder. */
  directory: string;
  /** Called once the wish has been found sound, since it may start a server. */
  connect(options: { needsModels: boolean }): Promise<Connection>;
  note(text: string): void;
};

export type Wish = { text: string; budget?: number | undefined; attach?: string[] | undefined };
