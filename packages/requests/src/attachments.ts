import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import {
  ATTACHMENTS_TOO_LARGE,
  type AttachedFile,
  InputError,
  MAX_ATTACHED_BYTES,
  MAX_ATTACHMENTS,
  messageOf,
  TOO_MANY_ATTACHMENTS,
} from "@floorforge/contracts";

export async function readAttachments(attach: string[] | undefined): Promise<AttachedFile[] | undefined> {
  if (!attach) return undefined;
  if (attach.length > MAX_ATTACHMENTS) throw new InputError(`--attach: ${TOO_MANY_ATTACHMENTS}.`);
  const files: AttachedFile[] = [];
  let room = MAX_ATTACHED_BYTES;
  for (const path of attach) {
    const unreadable = (error: unknown): never => {
      throw new InputError(`--attach: ${path} cannot be read: ${messageOf(error)}`);
    };
    const found = await stat(path).catch(unreadable);
    if (!found.isFile()) throw new InputError(`--attach: ${path} is not a file.`);
    room -= found.size;
    if (room < 0) throw new InputError(ATTACHMENTS_TOO_LARGE);
    files.push({ name: basename(path), base64: await readFile(path, "base64").catch(unreadable) });
  }
  return files;
}
