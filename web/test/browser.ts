// One headless Chromium for a file's tests. `chromium` must be on the PATH.

import { execFileSync } from "node:child_process";
import { after } from "node:test";

import { chromium } from "playwright-core";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const mazec = (flags: string, input: string) => execFileSync("mazec", flags.split(" "), { input });
