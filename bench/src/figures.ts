export type Backend = "bubblewrap" | "docker";

/** One measured value, the parts that it was worked out from, and any bound that it should keep. */
export type Figure = { name: string; value: number; from: string; atMost?: number; atLeast?: number };

export type Measure = (backends: Backend[]) => AsyncGenerator<Figure>;

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export const median = (values: number[]): number => quantile(values, 0.5);
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
