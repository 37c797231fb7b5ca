import { isFinal } from "@floorforge/client";
import { type Command, type Goal, InputError, type LocalCommand } from "@floorforge/contracts";
import { deliver, placesOf, prepareFix, prepareMessage, prepareUpdate } from "@floorforge/delivery";
import { destinationOf } from "@floorforge/delivery/destination";
import type { Connection } from "@floorforge/local-server";
import { type Asker, beginRevision, prepareRevision } from "@floorforge/requests";

async function deliverHere(asker: Asker, connection: Connection, goal: Goal): Promise<Goal> {
  if (!destinationOf(connection.settings.home, goal.id).out)
    throw new InputError(`The goal has no folder on this machine. Give it one: floorforge resume ${goal.id} --out DIR`);
  if (!isFinal(goal)) throw new InputError(`The goal is ${goal.status}, and has no result yet.`);
  for await (const part of deliver(connection, goal)) for (const line of placesOf(part)) asker.note(line);
  return goal;
}

/** Gives the goal that is now at work, which for a review may be a new one. */
export async function steer(asker: Asker, connection: Connection, goal: Goal, wish: LocalCommand): Promise<Goal> {
  const [connect, target] = [async () => connection, goal.id];
  const send = async ({ command, notes }: { command: Command; notes: string[] }, more = {}) => {
    for (const line of notes) asker.note(line);
    return connection.api.command(target, { ...command, ...more });
  };
  switch (wish.name) {
    case "deliver":
      return deliverHere(asker, connection, goal);
    case "fix":
      return send(await prepareFix(connect, { ...wish, target, floor: `${wish.floor}` }));
    case "messages":
      return send(await prepareMessage(connect, { ...wish, target }), wish.id ? { id: wish.id } : {});
    case "update":
      return send(await prepareUpdate(connect, { ...wish, target }));
    case "revise":
      return (await beginRevision(await prepareRevision(asker, { target, budget: wish.budgetUsd }))) ?? goal;
  }
}
