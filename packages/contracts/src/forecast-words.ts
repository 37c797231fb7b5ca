import type { Forecast } from "./views.ts";

export const minutes = (seconds: number): number => Math.max(1, Math.round(seconds / 60));

export const forecastText = ({ usd, seconds }: Forecast): string =>
  `$${usd.low.toFixed(2)} to $${usd.high.toFixed(2)}, in ${minutes(seconds.low)} to ${minutes(seconds.high) + 1} minutes`;

/** For the user who is about to approve the plan. */
export const forecastSentence = (forecast: Forecast, budgetUsd: number): string =>
  `Forecast for the whole build: ${forecastText(forecast)}` +
  (forecast.usd.high > budgetUsd ? `. Its budget is $${budgetUsd.toFixed(2)}, so it may stop to wait for more.` : "");
