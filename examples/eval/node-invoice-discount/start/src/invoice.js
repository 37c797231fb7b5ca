import { percentOf, sum } from "./money.js";

export class InvoiceError extends Error {}

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

function netOf(line) {
  if (typeof line?.name !== "string" || ![line.unitCents, line.quantity, line.taxPercent].every(isCount)) {
    throw new InvoiceError("A line needs a name, and whole unitCents, quantity and taxPercent.");
  }
  return line.unitCents * line.quantity;
}

export function totalInvoice(invoice) {
  if (!Array.isArray(invoice?.lines)) throw new InvoiceError("An invoice needs lines.");
  const nets = invoice.lines.map(netOf);
  const subtotal = sum(nets);
  const lines = invoice.lines.map(({ name, taxPercent }, index) => ({
    name,
    net: nets[index],
    tax: percentOf(nets[index], taxPercent),
  }));
  const tax = sum(lines.map((line) => line.tax));
  return { lines, subtotal, tax, total: subtotal + tax };
}
