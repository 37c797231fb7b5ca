import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const executablePath = execFileSync("sh", ["-c", "command -v chromium || true"], { encoding: "utf8" }).trim();

export const hasChromium = executablePath !== "";
export const launchBrowser = () => chromium.launch({ executablePath });
