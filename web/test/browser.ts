// One headless browser for a file's tests: `chromium`, or with BROWSER=firefox `firefox-esr`. It must be on the PATH.

import { execFileSync } from "node:child_process";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

export const isFirefox = process.env.BROWSER === "firefox";
const executablePath = execFileSync("sh", ["-c", `command -v ${isFirefox ? "firefox-esr" : "chromium"}`], { encoding: "utf8" }).trim();
// This channel drives an ordinary Firefox. Playwright is held at 1.64, since later ones send commands that Firefox 153 ESR lacks.
export const browser = await (isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath }));
/** For a test that needs what only Chromium lets a driver do. */
export const CHROMIUM_ONLY = { skip: isFirefox };
after(() => browser.close());

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const mazec = (flags: string, input: string) => execFileSync("mazec", flags.split(" "), { input });
