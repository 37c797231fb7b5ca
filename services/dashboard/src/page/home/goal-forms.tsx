import type { AgentName } from "@floorforge/contracts";
import { capitalised } from "../ui/format.ts";
import { Field, Tick } from "../ui/forms.tsx";
import { Attachments, type GoalForm, GoalText } from "./goal-form.tsx";
import { feature, prove } from "./repository-forms.tsx";

const OTHER_REVIEWERS = { anthropic: "Claude", gemini: "Gemini", openai: "OpenAI" };
const AGENTS: Record<AgentName, string> = {
  elira: "plans",
  alba: "researches",
  vex: "reviews",
  david: "builds",
  steven: "debugs",
  rescue: "simplifies",
};

const build: GoalForm = {
  kind: "build",
  title: "Build",
  purpose: "New software, proven floor by floor",
  budgetUsd: 20,
  Fields: () => (
    <>
      <GoalText label="What should be built?" example="A REST API for todos, with SQLite and tests" />
      <Attachments />
      <Tick name="review">Show me the plan before building</Tick>
      <Tick name="thorough">Thorough: 3 to 7 floors, each through every stage. It costs more</Tick>
    </>
  ),
  request: ({ text }) => ({
    kind: "build",
    text: text("text"),
    reviewPlan: text("review") !== "",
    thorough: text("thorough") !== "",
  }),
};

const doc: GoalForm = {
  kind: "doc",
  title: "Document",
  purpose: "A plan or a text, reviewed in rounds",
  budgetUsd: 10,
  Fields: () => (
    <>
      <GoalText label="What should be written?" example="A plan for moving our sessions from cookies to tokens" />
      <div className="row">
        <Field label="Form">
          <select name="mode">
            <option value="">Let the author decide</option>
            <option value="plan">Implementation plan</option>
            <option value="doc">Technical document</option>
          </select>
        </Field>
        <Field label="Most rounds">
          <input name="rounds" type="number" min={1} max={20} defaultValue={3} required />
        </Field>
      </div>
      <fieldset className="row">
        <legend>Reviewers besides the author's vendor</legend>
        {Object.entries(OTHER_REVIEWERS).map(([vendor, name]) => (
          <Tick key={vendor} name={vendor}>
            {name}
          </Tick>
        ))}
      </fieldset>
      <Tick name="team">Use a team: a planner and a scribe in place of one author</Tick>
    </>
  ),
  request: ({ text }) => ({
    kind: "doc",
    text: text("text"),
    mode: (text("mode") || undefined) as "plan" | "doc" | undefined,
    maxRounds: Number(text("rounds")),
    reviewers: Object.keys(OTHER_REVIEWERS).filter((vendor) => text(vendor)),
    team: text("team") !== "",
  }),
};

const skill: GoalForm = {
  kind: "skill",
  title: "Skill",
  purpose: "A tested, signed script for an agent",
  budgetUsd: 5,
  Fields: () => (
    <>
      <GoalText label="What should the skill do?" example="Turn a title into a URL slug" rows={2} />
      <Field label="Example inputs" hint="One on each line.">
        <textarea name="examples" rows={3} required placeholder="Hello World" />
      </Field>
      <Field label="Assertion" hint="Shell that sees INPUT, OUTPUT and EXIT, and passes by exiting 0.">
        <textarea name="assertion" rows={2} required spellCheck={false} placeholder={'[ "$OUTPUT" = hello-world ]'} />
      </Field>
      <Field label="The agent's tools" hint="Optional; separated by commas.">
        <input name="tools" placeholder="Bash, Read" />
      </Field>
    </>
  ),
  request: ({ text, raw }) => ({
    kind: "skill",
    origin: { harness: "dashboard" },
    task: {
      goal: text("text"),
      example_inputs: raw("examples").match(/.+/g) ?? [],
      expected_assert: text("assertion"),
      available_tools: text("tools")
        .split(/\s*,\s*/)
        .filter(Boolean),
    },
  }),
};

const ask: GoalForm = {
  kind: "ask",
  title: "Question",
  purpose: "One answer from one agent",
  budgetUsd: 2,
  Fields: () => (
    <>
      <GoalText label="What do you want to know?" example="Is SQLite enough for 200 writes a second?" />
      <Field label="Agent">
        <select name="agent">
          {Object.entries(AGENTS).map(([name, craft]) => (
            <option key={name} value={name}>
              {capitalised(name)}, who {craft}
            </option>
          ))}
        </select>
      </Field>
    </>
  ),
  request: ({ text }) => ({ kind: "ask", text: text("text"), agent: text("agent") as AgentName }),
};

export const GOAL_FORMS = [build, feature, prove, doc, skill, ask] as const;
