import { type Definition, examples, lazily } from "../command.ts";

export const doctor: Definition = (program) =>
  program
    .command("doctor")
    .description("Try everything that a build needs, and say how to mend what is wrong")
    .addHelpText("after", examples("doctor", "doctor --json"))
    .action(lazily(() => import("../actions/doctor.ts")));
