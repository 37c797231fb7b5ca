import { fileURLToPath } from "node:url";

/** Takes the place of @floorforge/dashboard in the npm package, whose page is already built. */
export const builtFiles = async (): Promise<string> => fileURLToPath(new URL("../../dashboard", import.meta.url));
