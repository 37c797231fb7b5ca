import { Api, isRefusal } from "@floorforge/client";
import { InputError } from "@floorforge/contracts/errors";
import { readText } from "@floorforge/delivery";
import { gatewayUrl, httpTransport, loadInstallation, remoteUrl, saveLogin } from "@floorforge/local-server";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { printableLine, printResult, warn } from "../terminal/output.ts";
import { askSecret, canAsk } from "../terminal/prompts.ts";

// Never an argument, which would stay in the shell's history.
async function readToken(fallback: string | undefined): Promise<string> {
  const given = canAsk() ? await askSecret("API token") : await readText("-", { bytes: 4096, words: "4 KB" });
  const token = given === undefined ? undefined : given.trim() || fallback;
  if (token && /^[!-~]+$/.test(token)) return token;
  throw new InputError("Give the token alone, on one line. `floorforge token create` makes one on the gateway.");
}

export default async function login(address: string | undefined, options: CommonOptions): Promise<ExitStatus> {
  const installation = loadInstallation();
  const { env, settings } = installation;
  const url = address === undefined ? remoteUrl(installation) : gatewayUrl(address, `"${address}"`);
  if (!url) throw new InputError("Name the gateway: floorforge login https://forge.example.com");
  const token = await readToken(settings.token);
  const identity = await new Api(httpTransport({ url, token })).me().catch((error: unknown) => {
    if (!isRefusal(error, 404)) throw error;
    throw new InputError(`There is no gateway at ${url}. Leave out the path of any page, such as /login.`);
  });
  saveLogin(settings.home, { url, token });
  if (env.FORGE_URL && remoteUrl(installation) !== url) warn("FORGE_URL names another gateway, and comes first.");
  printResult(options, { url, ...identity }, [printableLine(`Signed in to ${url} as ${identity.name}.`)]);
  return EXIT.ok;
}
