import { type Definition, examples, lazily } from "../command.ts";

export const login: Definition = (program) =>
  program
    .command("login")
    .description("Use a team's gateway from now on; the token is asked for, or read from standard input")
    .argument("[url]", "the gateway's address (default: FORGE_URL)")
    .addHelpText("after", examples("login https://forge.example.com", "login https://forge.example.com < token.txt"))
    .action(lazily(() => import("../actions/login.ts")));

export const logout: Definition = (program) =>
  program
    .command("logout")
    .description("Forget the gateway and token that login saved")
    .addHelpText("after", examples("logout"))
    .action(lazily(() => import("../actions/logout.ts")));
