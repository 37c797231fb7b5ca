import { sum } from "./money.js";

export function spread(cents, weights) {
  const whole = sum(weights) || 1;
  const shares = weights.map((weight) => Math.floor((cents * weight) / whole));
  const cutOff = (index) => (cents * weights[index]) % whole;
  const order = [...weights.keys()].sort((a, b) => cutOff(b) - cutOff(a));
  for (const index of order.slice(0, cents - sum(shares))) shares[index]++;
  return shares;
}
