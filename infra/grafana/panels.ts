import { ReduceDataOptionsBuilder } from "@grafana/grafana-foundation-sdk/common";
import { DashboardBuilder } from "@grafana/grafana-foundation-sdk/dashboard";
import { DataqueryBuilder } from "@grafana/grafana-foundation-sdk/prometheus";
import { PanelBuilder as Stat } from "@grafana/grafana-foundation-sdk/stat";
import { PanelBuilder as TimeSeries } from "@grafana/grafana-foundation-sdk/timeseries";

const PROMETHEUS = { type: "prometheus", uid: "prometheus" };

type Unit = "short" | "s" | "percentunit" | "currencyUSD" | "bytes" | "reqps";

/** One figure, in a quarter of a row. */
export const figure = (title: string, unit: Unit, query: string): Stat =>
  new Stat()
    .title(title)
    .unit(unit)
    .span(6)
    .height(4)
    .reduceOptions(new ReduceDataOptionsBuilder().calcs(["lastNotNull"]))
    .datasource(PROMETHEUS)
    .withTarget(new DataqueryBuilder().refId("A").expr(query).instant());

/** Lines over time, in half a row. */
export const graph = (title: string, unit: Unit, legend: string, query: string): TimeSeries =>
  new TimeSeries()
    .title(title)
    .unit(unit)
    .min(0)
    .span(12)
    .height(8)
    .datasource(PROMETHEUS)
    .withTarget(new DataqueryBuilder().refId("A").expr(query).legendFormat(legend));

export function dashboard(title: string, panels: (Stat | TimeSeries)[]) {
  const builder = new DashboardBuilder(title)
    .uid(`floorforge-${title.toLowerCase()}`)
    .tags(["floorforge"])
    .refresh("30s")
    .time({ from: "now-6h", to: "now" })
    .timezone("browser")
    .readonly();
  for (const [index, panel] of panels.entries()) builder.withPanel(panel.id(index + 1));
  return builder.build();
}
