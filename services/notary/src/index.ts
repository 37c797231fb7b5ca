import { loadSigningKey } from "@floorforge/receipts";
import { type Service, startStageWorker } from "@floorforge/service";
import { extendHandler, paperHandler } from "./papers.ts";
import { sealHandler } from "./seal.ts";

const CONCURRENCY = 8;

export const service: Service = {
  name: "notary",
  async start(runtime) {
    const key = await loadSigningKey(runtime.settings.home);
    return startStageWorker(runtime, "notary", CONCURRENCY, [sealHandler(key), paperHandler, extendHandler]);
  },
};
