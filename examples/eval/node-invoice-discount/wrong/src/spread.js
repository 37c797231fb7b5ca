import { sum } from "./money.js";

export const spread = (cents, weights) => weights.map((weight) => Math.round((cents * weight) / (sum(weights) || 1)));
