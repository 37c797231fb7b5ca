import { builderTask } from "@floorforge/agent";

export const fix = builderTask("steven.fix", new URL("./fix.md", import.meta.url));
