import { once } from "node:events";
import { createServer } from "node:http";
import { InputError, messageOf } from "@floorforge/contracts";
import { type Previewer, Previews } from "@floorforge/requests";
import type { Service } from "@floorforge/service";
import { createApp } from "./app.ts";
import type { DashboardFiles } from "./dashboard.ts";

export const gatewayService = (dashboardFiles: DashboardFiles, previewer: Previewer): Service => ({
  name: "gateway",
  async start(runtime) {
    const { host, port } = runtime.settings;
    const previews = new Previews(previewer);
    const server = createServer(createApp(runtime, dashboardFiles, previews)).listen(port, host);
    await once(server, "listening").catch((error: unknown) => {
      throw new InputError(`Cannot listen on ${host}:${port} (FORGE_HOST, FORGE_PORT): ${messageOf(error)}`);
    });
    runtime.log.info(`listening on ${host}:${port}`);
    return {
      async stop() {
        const closed = once(server.close(), "close");
        // Event streams never end by themselves; their clients reconnect where they left off.
        const timer = setTimeout(() => server.closeAllConnections(), 250);
        await Promise.all([closed, previews.close()]);
        clearTimeout(timer);
      },
    };
  },
});
