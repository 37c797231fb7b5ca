import type { Goal } from "@floorforge/contracts";
import { Route, Switch } from "wouter";
import { useGoal } from "../api/queries.ts";
import { Files } from "../files/files.tsx";
import { FloorPage } from "../floor/floor-page.tsx";
import { useStory } from "../live/use-story.ts";
import { StagePage } from "../stage/stage-page.tsx";
import { headline } from "../ui/format.ts";
import { Tabs, useTitle } from "../ui/parts.tsx";
import { Loaded } from "../ui/states.tsx";
import { goalLabel } from "../ui/words.ts";
import { Activity } from "./activity.tsx";
import { Changes } from "./changes.tsx";
import { GoalContext, goalHref } from "./context.ts";
import { Header } from "./header.tsx";
import { Notes, UnchangedFix } from "./notices.tsx";
import { Overview } from "./overview.tsx";
import { Timeline } from "./timeline.tsx";
import { Waiting } from "./waiting.tsx";

export const GoalPage = ({ id }: { id: string }) => (
  <Loaded query={useGoal(id)}>{(goal) => <OpenGoal key={goal.id} goal={goal} />}</Loaded>
);

function OpenGoal({ goal }: { goal: Goal }) {
  const story = useStory(goal);
  const live = goal.floors.filter(({ status }) => status === "live").length;
  const progress = goal.status === "running" && goal.floors.length > 0 ? ` ${live}/${goal.floors.length}` : "";
  useTitle(`${goalLabel(goal).text}${progress}: ${headline(goal.text, 60)}`);
  const tabs = [
    { href: goalHref(goal.id), text: "Overview" },
    { href: goalHref(goal.id, "timeline"), text: "Timeline" },
    ...(goal.trunk && goal.floors.length > 0 ? [{ href: goalHref(goal.id, "diff"), text: "Diff" }] : []),
    ...(goal.trunk ? [{ href: goalHref(goal.id, "files"), text: "Files" }] : []),
    { href: goalHref(goal.id, "activity"), text: "Activity" },
  ];
  return (
    <GoalContext value={{ goal, story }}>
      <Header />
      <Notes />
      <UnchangedFix />
      <Waiting />
      <Tabs label="Views of the goal" tabs={tabs} />
      <Switch>
        <Route path="/goals/:id/timeline" component={Timeline} />
        <Route path="/goals/:id/diff" component={Changes} />
        <Route path="/goals/:id/files" component={Files} />
        <Route path="/goals/:id/activity" component={Activity} />
        <Route path="/goals/:id/floors/:floor/:view?">
          {({ floor, view }) => <FloorPage key={floor} id={floor} view={view} />}
        </Route>
        <Route path="/goals/:id/stages/:stage">{({ stage }) => <StagePage key={stage} id={stage} />}</Route>
        <Route component={Overview} />
      </Switch>
    </GoalContext>
  );
}
