import type { Previewer } from "@floorforge/requests";

export const PREVIEWER: Previewer = async (given) =>
  (await import("@floorforge/sandbox-runner/preview")).preview(given);
