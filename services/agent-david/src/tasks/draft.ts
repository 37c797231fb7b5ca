import { draftTask } from "@floorforge/agent";

export const draft = draftTask("david.draft", new URL("./draft.md", import.meta.url));
