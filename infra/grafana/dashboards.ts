import { dashboard, figure, graph } from "./panels.ts";

const rate = (labels: string, series: string) => `sum by (${labels}) (rate(${series}[$__rate_interval]))`;
const total = (series: string) => `sum(increase(${series}[$__range]))`;
const slowest = (label: string, histogram: string) => `histogram_quantile(0.95, ${rate(`le, ${label}`, histogram)})`;

const DOLLARS = "forge_model_cost_usd_total";
const CACHED_INPUT = 'forge_model_tokens_total{kind="cache_read"}';
const ALL_INPUT = 'forge_model_tokens_total{kind!="output"}';
const GOALS_MET = 'forge_goals_ended_total{status="met"}';
const SANDBOX = '{queue=~"sandbox.*"}';

// Every gateway reports the installation's gauges, so those are combined with max, not sum.
export const DASHBOARDS = {
  pipeline: dashboard("Pipeline", [
    figure("Goals running", "short", 'max(forge_goals{status="running"})'),
    figure("Goals waiting", "short", 'max(forge_goals{status="waiting"})'),
    figure("Goals met", "short", `round(${total(GOALS_MET)})`),
    figure(
      "Iterations per floor",
      "short",
      `${total("forge_floor_iterations_sum")} / ${total("forge_floor_iterations_count")}`,
    ),
    graph("Goals by status", "short", "{{status}}", "max by (status) (forge_goals)"),
    graph("What goals wait for", "short", "{{reason}}", "max by (reason) (forge_goals_waiting)"),
    graph("Jobs waiting", "short", "{{queue}}", 'max by (queue) (forge_queue_jobs{state="waiting"})'),
    graph("Queue wait, 95th percentile", "s", "{{queue}}", slowest("queue", "forge_queue_wait_seconds_bucket")),
    graph("Stage time, 95th percentile", "s", "{{task}}", slowest("task", "forge_stage_duration_seconds_bucket")),
    graph("Tries of stages a minute", "short", "{{outcome}}", `60 * ${rate("outcome", "forge_stage_tries_total")}`),
    graph(
      "Sandbox slots in use",
      "percentunit",
      "{{queue}}",
      `sum by (queue) (forge_worker_busy_slots${SANDBOX}) / sum by (queue) (forge_worker_slots${SANDBOX})`,
    ),
    graph(
      "Sandbox seconds a minute",
      "s",
      "{{queue}}",
      `60 * ${rate("queue", `forge_worker_busy_seconds_total${SANDBOX}`)}`,
    ),
  ]),
  cost: dashboard("Cost", [
    figure("Spent", "currencyUSD", total(DOLLARS)),
    figure("Spent per goal met", "currencyUSD", `${total(DOLLARS)} / (${total(GOALS_MET)} > 0)`),
    figure("Tokens", "short", total("forge_model_tokens_total")),
    figure("Input read from the cache", "percentunit", `${total(CACHED_INPUT)} / ${total(ALL_INPUT)}`),
    graph("Dollars an hour by agent", "currencyUSD", "{{agent}}", `3600 * ${rate("agent", DOLLARS)}`),
    graph("Dollars an hour by model", "currencyUSD", "{{model}}", `3600 * ${rate("model", DOLLARS)}`),
    graph("Tokens a minute", "short", "{{kind}}", `60 * ${rate("kind", "forge_model_tokens_total")}`),
    graph(
      "Cache share",
      "percentunit",
      "{{agent}} {{model}}",
      `${rate("agent, model", CACHED_INPUT)} / ${rate("agent, model", ALL_INPUT)}`,
    ),
  ]),
  health: dashboard("Health", [
    figure("Services missing", "short", "sum(max by (service) (forge_service_instances) == bool 0)"),
    figure("Processes without Redis", "short", "sum(1 - forge_redis_up)"),
    figure("Breakers open", "short", "sum(max by (dependency) (forge_breaker_open))"),
    figure("Alerts firing", "short", 'count(ALERTS{alertstate="firing"}) or vector(0)'),
    graph("Replicas", "short", "{{service}}", "max by (service) (forge_service_instances)"),
    graph("Breakers", "short", "{{dependency}}", "max by (dependency) (forge_breaker_open)"),
    graph("HTTP requests", "reqps", "{{status}}", rate("status", "forge_http_request_duration_seconds_count")),
    graph(
      "HTTP time, 95th percentile",
      "s",
      "{{route}}",
      slowest("route", 'forge_http_request_duration_seconds_bucket{route!~".*/events"}'),
    ),
    graph("Memory", "bytes", "{{component}}", "sum by (component) (forge_process_resident_memory_bytes)"),
    graph("Processor cores in use", "short", "{{component}}", rate("component", "forge_process_cpu_seconds_total")),
  ]),
};
