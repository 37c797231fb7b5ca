import { route } from "../api/route.ts";

export const metricsRoutes = [
  route({
    method: "get",
    path: "/metrics",
    name: "getMetrics",
    summary: "The metrics of this process and of the installation",
    access: "read",
    responses: { 200: { type: "text/plain", description: "Prometheus's text format." } },
    async handle({ runtime, response }) {
      const { registry } = runtime.metrics;
      response.type(registry.contentType).send(await registry.metrics());
    },
  }),
];
