import { type Service, stopAll } from "@floorforge/service";
import { startCourier } from "./courier.ts";
import { notifierSettings } from "./settings.ts";

export const service: Service = {
  name: "notifier",
  async start(runtime) {
    const { channels, wants, warning } = notifierSettings(runtime.env);
    if (warning) runtime.log.warn(warning);
    const couriers = await Promise.all(channels.map((channel) => startCourier(runtime, channel, wants)));
    return { stop: () => stopAll(couriers) };
  },
};
