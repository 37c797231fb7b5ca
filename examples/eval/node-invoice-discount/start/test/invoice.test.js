import { equal, throws } from "node:assert/strict";
import { test } from "node:test";
import { InvoiceError, totalInvoice } from "../src/invoice.js";

test("adds tax to each line", () => {
  equal(totalInvoice({ lines: [{ name: "Tea", unitCents: 450, quantity: 2, taxPercent: 7 }] }).total, 963);
});

test("refuses a line without a price", () => {
  throws(() => totalInvoice({ lines: [{ name: "Tea" }] }), InvoiceError);
});
