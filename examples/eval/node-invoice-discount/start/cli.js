import { json } from "node:stream/consumers";
import { InvoiceError, totalInvoice } from "./src/invoice.js";
import { asText } from "./src/text.js";

try {
  const result = totalInvoice(await json(process.stdin));
  console.log(process.argv.includes("--text") ? asText(result) : JSON.stringify(result));
} catch (error) {
  if (!(error instanceof InvoiceError || error instanceof SyntaxError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
