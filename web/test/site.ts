// Serves the site that `npm run build` has made, and visits it.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { preview } from "vite";

import { browser } from "./browser.ts";

const server = await preview({ configFile: `${import.meta.dirname}/../vite.config.ts`, preview: { port: 0, host: "127.0.0.1" } });
export const home = server.resolvedUrls.local[0];
after(() => server.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

/** Its search never ends, and works a long rule out for every move, so it takes minutes to give up. */
export const SLOW = `grid { S${".".repeat(2000)}G }
rules { counter n = 0; set n = n + 1; cost 2; finish when n = 1 }
rules { forbid ${Array(50).fill("n + to.col = -from.col").join(" or ")} }`;

export async function visit(url = home, options = {}, context = browser) {
  const page = await context.newPage(options);
  page.on("request", (request) => assert.ok(request.url().replace("blob:", "").startsWith(home) && request.method() === "GET", request.url()));
  // Browsers differ in how a test may read the clipboard, so the page gets one of its own.
  await page.addInitScript(() => void Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => void (window.copied = text) } }));
  await page.goto(url);
  await page.locator("#summary", { hasNotText: /Loading|Working/ }).waitFor({ state: "attached" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const askFor = async (label) => {
    await button("Download").click();
    await button(label).click();
  };
  return {
    button,
    askFor,
    downloaded: async (label) => {
      // Firefox's driver tells of no download, so the file is taken from its link.
      await page.evaluate(() => void ((window.saved = undefined), (HTMLAnchorElement.prototype.click = function () { window.saved = this.href; })));
      await askFor(label);
      await page.waitForFunction(() => window.saved);
      return page.evaluate(async () => Array.from(await (await fetch(window.saved)).bytes(), (byte) => String.fromCharCode(byte)).join(""));
    },
    shared: async () => {
      await button("Share").click();
      await page.locator("#news", { hasText: "Copied" }).waitFor();
      return page.evaluate(() => window.copied);
    },
    page,
    /** The frame has a process of its own, which a real click or key can miss until it has learnt of the focus. */
    gameHasFocus: async () => {
      await page.waitForFunction(() => document.activeElement.id === "game");
      await page.frameLocator("#game").locator("#board.ready").evaluate(async () => {
        while (!document.hasFocus()) await new Promise((resolve) => setTimeout(resolve, 10));
      });
    },
    source: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    write: async (text) => {
      await page.locator(".cm-content").press("ControlOrMeta+a");
      // As a paste, since Firefox's driver only imitates an input method.
      await page.locator(".cm-content").evaluate((content, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        content.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
      }, text);
    },
    shows: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
  };
}
