import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

// The whole browser builds a window for each test, which takes seconds. The shell has the same engine.
const FIND = "command -v chromium-headless-shell || command -v chromium || true";
const executablePath = execFileSync("sh", ["-c", FIND], { encoding: "utf8" }).trim();

export const hasChromium = executablePath !== "";
// With no graphics card Chromium would emulate one, which costs more than the pages do.
const args = ["--disable-gpu", "--disable-software-rasterizer"];
export const launchBrowser = () => chromium.launch({ executablePath, args });
