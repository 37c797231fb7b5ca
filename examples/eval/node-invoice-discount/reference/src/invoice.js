import { percentOf, sum } from "./money.js";
import { spread } from "./spread.js";

export class InvoiceError extends Error {}

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

function netOf(line) {
  if (typeof line?.name !== "string" || ![line.unitCents, line.quantity, line.taxPercent].every(isCount)) {
    throw new InvoiceError("A line needs a name, and whole unitCents, quantity and taxPercent.");
  }
  return line.unitCents * line.quantity;
}

function discountOf(discount, subtotal) {
  const { cents, percent } = discount ?? {};
  if (percent === undefined && isCount(cents) && cents <= subtotal) return cents;
  if (cents === undefined && isCount(percent) && percent <= 100) return percentOf(subtotal, percent);
  throw new InvoiceError("A discount is either whole cents up to the subtotal, or a whole percent up to 100.");
}

export function totalInvoice(invoice) {
  if (!Array.isArray(invoice?.lines)) throw new InvoiceError("An invoice needs lines.");
  const nets = invoice.lines.map(netOf);
  const subtotal = sum(nets);
  const hasDiscount = "discount" in invoice;
  const discount = hasDiscount ? discountOf(invoice.discount, subtotal) : 0;
  const shares = spread(discount, nets);
  const lines = invoice.lines.map(({ name, taxPercent }, index) => ({
    name,
    net: nets[index],
    ...(hasDiscount && { discount: shares[index] }),
    tax: percentOf(nets[index] - shares[index], taxPercent),
  }));
  const tax = sum(lines.map((line) => line.tax));
  return { lines, subtotal, ...(hasDiscount && { discount }), tax, total: subtotal - discount + tax };
}
