import { formatCents } from "./money.js";

const row = (label, cents) => label.padEnd(20) + formatCents(cents).padStart(10);

export function asText({ lines, subtotal, tax, total }) {
  return [
    ...lines.map(({ name, net }) => row(name, net)),
    row("Subtotal", subtotal),
    row("Tax", tax),
    row("Total", total),
  ].join("\n");
}
