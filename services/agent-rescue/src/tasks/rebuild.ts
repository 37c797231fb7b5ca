import { builderTask } from "@floorforge/agent";

export const rebuild = builderTask("rescue.rebuild", new URL("./rebuild.md", import.meta.url));
