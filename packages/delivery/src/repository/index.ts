export { gitIn } from "../project/git.ts";
export { openBundle } from "./bundle.ts";
export { type Change, openChange } from "./change.ts";
export { type Checkout, checkoutAt, NoRepository, openCheckout, topOf } from "./checkout.ts";
export { askGit, askRemote } from "./git.ts";
export { readProjectSettings } from "./settings.ts";
export { packLocally, uploadRepository, uploadWhole } from "./upload.ts";
