import { reviewTask } from "@floorforge/agent";

export const approve = reviewTask("elira.approve", new URL("./approve.md", import.meta.url));
