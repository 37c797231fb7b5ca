import { draftTask } from "@floorforge/agent";

export const draft = draftTask("elira.draft", new URL("./draft.md", import.meta.url));
