import type { Runtime } from "@floorforge/service";
import type { RequestHandler } from "express";
import { Histogram } from "prom-client";

const METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE"];

/** Times and logs each request. Labels hold the route's pattern, and the log leaves out the query, which may hold a ticket. */
export function observeRequests({ metrics, log }: Runtime): RequestHandler {
  const duration = new Histogram({
    name: "forge_http_request_duration_seconds",
    help: "Time from a request to the end of its answer",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [metrics.registry],
  });
  return (request, response, next) => {
    const { method, path } = request;
    const stopTimer = duration.startTimer();
    response.on("close", () => {
      const { route = "other", caller, goal } = response.locals;
      const status = response.statusCode;
      const seconds = stopTimer({ method: METHODS.includes(method) ? method : "other", route, status });
      const level = method === "GET" || method === "HEAD" ? "debug" : "info";
      log[level]({ method, path, status, ms: Math.round(seconds * 1000), caller, goal }, "request");
    });
    next();
  };
}
