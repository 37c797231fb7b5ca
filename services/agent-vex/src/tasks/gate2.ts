import { reviewTask } from "@floorforge/agent";

export const gate2 = reviewTask("vex.gate2", new URL("./gate2.md", import.meta.url));
