import { resolve } from "node:path";
import { findSkill } from "@floorforge/delivery";
import { loadInstallation } from "@floorforge/local-server";
import { sourcesOf } from "@floorforge/skills";
import { holdsSkill, verifySkillFiles, verifySkillFolder } from "@floorforge/verification";
import { keysFor } from "@floorforge/verification/gateway-keys";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { RUNNER } from "../runner.ts";
import { reportSkill } from "../skills/report.ts";

export default async function verify(name: string, options: CommonOptions & { rerun?: boolean }): Promise<ExitStatus> {
  const runner = options.rerun ? RUNNER : undefined;
  // A skill's folder bears its name. Judging the stored skill instead would call an edited folder valid.
  if (/^\.|\//.test(name) || (name !== "" && holdsSkill(name))) {
    const folder = resolve(name);
    return reportSkill({ folder }, await verifySkillFolder(loadInstallation(), folder, runner), options);
  }
  const connection = await connect();
  const { id, files } = await findSkill(connection.api, name);
  return reportSkill(
    { id },
    await verifySkillFiles(connection, sourcesOf(files), await keysFor(connection), runner),
    options,
  );
}
