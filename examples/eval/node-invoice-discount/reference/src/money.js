export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** Halves go to the even cent. */
export function percentOf(cents, percent) {
  const whole = Math.floor((cents * percent) / 100);
  const rest = (cents * percent) % 100;
  return rest > 50 || (rest === 50 && whole % 2 === 1) ? whole + 1 : whole;
}

export const formatCents = (cents) =>
  cents < 0 ? `-${formatCents(-cents)}` : `${Math.floor(cents / 100)}.${`${cents % 100}`.padStart(2, "0")}`;
