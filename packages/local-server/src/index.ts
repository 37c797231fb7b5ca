export type { Caller } from "./caller.ts";
export { type Connection, connect, gatewayUrl, remoteToken, remoteUrl } from "./connect.ts";
export {
  cacheFolder,
  homeFolder,
  type Installation,
  loadInstallation,
  makePrivateFolder,
  savedSettings,
  saveSettings,
  settingsFile,
  writePrivateFile,
} from "./home.ts";
export { answers, httpTransport } from "./http.ts";
export { tryLock, waitForLock } from "./lock.ts";
export { endProcess, isRunning } from "./processes.ts";
export { readRecord, readRecordIfSound, writeRecord } from "./records.ts";
export { forgetLogin, savedLogin, saveLogin } from "./saved-login.ts";
export { localUrl, runningServer } from "./server-record.ts";
