import type { Answers, Choice, Goal, Question } from "@floorforge/contracts";
import type { Connection } from "../api/connect.ts";
import { indented } from "../terminal/format.ts";
import { note, paint, printable, printableLine } from "../terminal/output.ts";
import { askChoice, askText } from "../terminal/prompts.ts";

const bold = (text: string) => paint("bold", printableLine(text), process.stderr);

export const questionLines = ({ id, text, recommended, options }: Question): string[] => [
  `${bold(id)}  ${printable(text)}`,
  indented(`Recommended: ${printable(recommended)}${options ? ` (${options.join(" or ")})` : ""}`, 4),
  "",
];

export const choiceLines = ({ id, title, summary, recommended }: Choice): string[] => [
  bold(`${id}${recommended ? " (recommended)" : ""}: ${title}`),
  indented(printable(summary), 4),
  "",
];

async function askOne({ id, text, recommended, options }: Question): Promise<string | undefined> {
  const message = `${id}  ${printableLine(text, 2000)}`;
  if (options) return askChoice(message, Object.fromEntries(options.map((option) => [option, option])));
  const initialValue = printableLine(recommended, 2000);
  return askText(message, { initialValue, problem: (answer) => (answer ? undefined : "Give an answer.") });
}

export async function askQuestions(questions: Question[]): Promise<Answers | undefined> {
  const labels = { answer: "Answer them one by one", approve: "Take the recommendations", leave: "Decide later" };
  const way = questions.length > 1 ? await askChoice(`${questions.length} questions`, labels) : "answer";
  if (way !== "answer") return way === "approve" ? { approve: true } : undefined;
  const answers: Record<string, string> = {};
  for (const question of questions) {
    const answer = await askOne(question);
    if (answer === undefined) return undefined;
    answers[question.id] = answer;
  }
  return { answers };
}

export async function askBlueprint(
  connection: Connection,
  goal: Goal,
  choices: Choice[],
): Promise<Answers | undefined> {
  const ranked = choices.toSorted((a, b) => Number(b.recommended) - Number(a.recommended));
  const picked = await askChoice<string>("Which blueprint should be built?", {
    ...Object.fromEntries(ranked.map(({ id, title }) => [id, printableLine(`${id}: ${title}`, 100)])),
    read: "Show them in full",
    feedback: "Ask for changes",
    leave: "Decide later",
  });
  if (picked === "read") {
    for (const { id, details } of choices) {
      if (details) note(`\n${bold(id)}\n${printable(await connection.api.artifact(goal.id, details))}`);
    }
    return askBlueprint(connection, goal, choices);
  }
  if (picked !== "feedback") return picked && picked !== "leave" ? { choice: picked } : undefined;
  const feedback = await askText("What should change?");
  return feedback ? { feedback } : undefined;
}
