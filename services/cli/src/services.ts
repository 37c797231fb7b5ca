import type { Service } from "@floorforge/service";
import { PREVIEWER } from "./previewer.ts";

/** In starting order. The gateway is last, so that it answers only when there is someone to do the work. */
export const SERVICES: Record<string, () => Promise<{ service: Service }>> = {
  notifier: () => import("@floorforge/notifier"),
  archiver: () => import("@floorforge/archiver"),
  planner: () => import("@floorforge/planner"),
  "agent-elira": () => import("@floorforge/agent-elira"),
  "agent-alba": () => import("@floorforge/agent-alba"),
  "agent-vex": () => import("@floorforge/agent-vex"),
  "agent-david": () => import("@floorforge/agent-david"),
  "agent-steven": () => import("@floorforge/agent-steven"),
  "agent-rescue": () => import("@floorforge/agent-rescue"),
  "sandbox-runner": () => import("@floorforge/sandbox-runner"),
  notary: () => import("@floorforge/notary"),
  async gateway() {
    const [gateway, dashboard] = await Promise.all([import("@floorforge/gateway"), import("@floorforge/dashboard")]);
    return { service: gateway.gatewayService(dashboard.builtFiles, PREVIEWER) };
  },
};
