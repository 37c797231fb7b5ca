import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RepositoryRequest, Upload } from "@floorforge/contracts";
import type { Api } from "../api/client.ts";
import { note, printableLine } from "../terminal/output.ts";
import { type Checkout, identityOf, uncommittedPaths } from "./checkout.ts";
import { guidesAbove } from "./guides.ts";
import { packCheckout } from "./pack.ts";

const NAMED_PATHS = 3;

function noteUncommitted(paths: string[]): void {
  if (paths.length === 0) return;
  const more = paths.length > NAMED_PATHS ? ` and ${paths.length - NAMED_PATHS} more` : "";
  note(`Uncommitted changes are left out: ${printableLine(paths.slice(0, NAMED_PATHS).join(", "))}${more}.`);
}

/** Sends the checkout's committed files to the gateway, and gives a request's `repository` field. */
export async function uploadRepository(api: Api, checkout: Checkout): Promise<RepositoryRequest> {
  const scratch = mkdtempSync(join(tmpdir(), "floorforge-"));
  try {
    const [{ commit, file }, identity, guides] = await Promise.all([
      packCheckout(checkout, scratch),
      identityOf(checkout),
      guidesAbove(checkout),
      uncommittedPaths(checkout).then(noteUncommitted),
    ]);
    const { id } = await api.json<Upload>({ method: "POST", path: "/v1/uploads", file });
    return { upload: id, commit, identity, guides };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
