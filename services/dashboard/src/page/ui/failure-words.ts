/** The API's fields, as the forms label them. */
const FIELDS: Record<string, string> = {
  text: "The text",
  folder: "The repository",
  bundle: "The bundle",
  pr: "The pull request",
  budgetUsd: "The budget",
  maxRounds: "Most rounds",
  reviewers: "The reviewers",
  task: "The skill's task",
  "task.goal": "What the skill should do",
  "task.example_inputs": "Example inputs",
  "task.expected_assert": "The assertion",
  "task.available_tools": "The agent's tools",
  answers: "An answer",
  feedback: "Your feedback",
  problem: "What is wrong",
  search: "The search",
};

/** A refusal names each wrong field first, as in "task.goal: …; answers.Q1: …". */
export const inFormWords = (refusal: string): string =>
  refusal.replace(/(?<=^|; )((?:task\.)?\w+)[\w.]*: /g, (named, field) =>
    Object.hasOwn(FIELDS, field) ? `${FIELDS[field]}: ` : named,
  );
