export const usd = (amount: number): string => (amount > 0 && amount < 0.005 ? "<$0.01" : `$${amount.toFixed(2)}`);

/** Who or what cost how much, the dearest first. */
export const shares = (amounts: Record<string, number>): string =>
  Object.entries(amounts)
    .sort(([, a], [, b]) => b - a)
    .map(([name, amount]) => `${name} ${usd(amount)}`)
    .join(", ");
