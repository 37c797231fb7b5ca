import { type Caller, type Connection, connect as connectAs } from "@floorforge/local-server";
import type { Asker } from "@floorforge/requests";
import { note, warn } from "./terminal/output.ts";

export const CALLER: Caller = { entry: process.argv[1] as string, note, warn };

export const connect = (options?: { needsModels: boolean }): Promise<Connection> => connectAs(CALLER, options);

export const ASKER: Asker = { directory: ".", connect, note };
