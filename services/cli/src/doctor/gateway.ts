import type { Diagnosis } from "@floorforge/models";
import { apiToken } from "@floorforge/service/token";
import { Api } from "../api/client.ts";
import { remoteToken, remoteUrl } from "../api/connect.ts";
import { answers } from "../api/http.ts";
import type { Installation } from "../home.ts";
import { localUrl, runningServer } from "../local/record.ts";
import { requireFreePort } from "../server/preflight.ts";

/** Tries the gateway that a command would use. It starts none. */
export async function examineGateway(installation: Installation): Promise<Diagnosis[]> {
  const { settings } = installation;
  const remote = remoteUrl(installation);
  const server = remote ? undefined : runningServer(settings.home);
  const url = remote ?? server?.url ?? localUrl(settings);
  if (!remote && !server && !(await answers(url))) {
    await requireFreePort(settings);
    return [{ name: "gateway", ok: true, detail: `starts at ${url} when a command needs it` }];
  }
  const token = remote ? remoteToken(installation, remote) : (server?.managed?.token ?? apiToken(settings));
  const api = new Api({ url, token });
  await api.json({ path: "/readyz", signal: AbortSignal.timeout(10_000) });
  await api.json({ path: "/v1/goals?limit=1", signal: AbortSignal.timeout(10_000) });
  const elsewhere = remote ? "; run `floorforge doctor` there for its sandbox and models" : "";
  return [{ name: "gateway", ok: true, detail: `ready at ${url}${elsewhere}` }];
}
