import { InputError, parseInput, SkillPromoteRequest, type SkillPromotion } from "@floorforge/contracts";
import { findSkill } from "@floorforge/delivery";
import { FolderTaken, promoteSkill } from "@floorforge/skills";
import { keysFor } from "@floorforge/verification/gateway-keys";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { warningLines } from "../skills/lines.ts";
import { printableLine, printResult } from "../terminal/output.ts";
import { trustAdvice } from "../terminal/trust-advice.ts";

const OUTCOMES = { created: "is now in", unchanged: "was already in", replaced: "has replaced the skill in" };

/** Copies to this machine, wherever the gateway is. */
export default async function promote(name: string, options: CommonOptions): Promise<ExitStatus> {
  const request = parseInput(SkillPromoteRequest, options, "Wrong option");
  const connection = await connect();
  const skill = await findSkill(connection.api, name);
  const trusted = await keysFor(connection);
  let promotion: SkillPromotion;
  try {
    promotion = promoteSkill(skill, { ...request, trusted, env: connection.env });
  } catch (error) {
    if (error instanceof FolderTaken) throw new InputError(`${error.message} --force replaces it.`);
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`Cannot write to the agent's library of skills (${error.message}).`);
  }
  printResult(options, promotion, [
    `${printableLine(skill.id)} ${OUTCOMES[promotion.outcome]} ${promotion.folder}`,
    ...warningLines(skill.warnings),
    ...(await trustAdvice(connection, (key) => key === skill.signature.signer)),
  ]);
  return EXIT.ok;
}
