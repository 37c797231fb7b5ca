import { InputError } from "@floorforge/contracts";
import { printable } from "../terminal/output.ts";
import type { Kind } from "./index.ts";

export default {
  checkOut() {
    throw new InputError("An answer is printed, so --out does not apply: redirect the output instead.");
  },
  deliver: async () => [],
  output: ({ answer }) => answer && printable(answer),
} satisfies Kind;
