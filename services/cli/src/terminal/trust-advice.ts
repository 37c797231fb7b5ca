import type { Connection } from "@floorforge/local-server";
import { untrustedKeyFiles } from "@floorforge/verification/gateway-keys";
import { shellWord } from "./format.ts";

export const trustAdvice = async (connection: Connection, isSigner?: (id: string) => boolean): Promise<string[]> =>
  (await untrustedKeyFiles(connection, isSigner)).map(
    (file) => `To verify the result offline, trust the gateway's key: floorforge trust ${shellWord(file)}`,
  );
