import { z } from "zod";

const Asked = z.object({
  text: z.string().trim().min(1).describe("One question, with the options and what follows from each."),
  recommended: z.string().trim().min(1).describe("The answer that you would give, as a complete statement."),
});

export const Questions = z.array(Asked).default([]);
