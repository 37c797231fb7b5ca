import { builderTask } from "@floorforge/agent";

export const build = builderTask("david.build", new URL("./build.md", import.meta.url));
