import { formatCents } from "./money.js";

const row = (label, cents) => label.padEnd(20) + formatCents(cents).padStart(10);

export function asText({ lines, subtotal, discount, tax, total }) {
  return [
    ...lines.map(({ name, net }) => row(name, net)),
    row("Subtotal", subtotal),
    ...(discount > 0 ? [row("Discount", -discount)] : []),
    row("Tax", tax),
    row("Total", total),
  ].join("\n");
}
