// What is downloaded is what the screen shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { test } from "node:test";

import { CHROMIUM_ONLY } from "./browser.ts";
import { visit } from "./site.ts";

/** The pixels of a picture file's first frame, as a list of their colours. */
const pixelsOf = (page, file) =>
  page.evaluate(async (file) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(file, (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)];
  }, file);

test("the browser draws Chinese text and emoji in a PNG and a GIF", async () => {
  const { page, write, shows, downloaded } = await visit();
  const drawn = async (statements, cells, format) => {
    await write(`grid { S${".".repeat(cells - 2)}G }\nstyle { theme = print, width = 300 }\n${statements}`);
    await shows("#summary", `1×${cells}`);
    return pixelsOf(page, await downloaded(format));
  };
  for (const format of ["PNG", "Animated GIF"]) {
    // Boxes would be alike.
    const one = await drawn('title "迷宫"', 3, format);
    await drawn("", 4, format);
    assert.notDeepEqual(await drawn('title "出口"', 3, format), one);
    const isYellow = (pixel) => (pixel & 0xff) > 200 && ((pixel >> 16) & 0xff) < 100;
    assert.ok(!one.some(isYellow) && (await drawn('icon goal "🧀"', 5, format)).some(isYellow));
    assert.ok(await page.locator("#notice").isHidden());
  }
});

test("a PDF takes several font files, refuses a bad one at once, and lets one be removed", CHROMIUM_ONLY, async () => {
  const { page, write, shows, askFor, button, downloaded } = await visit();
  const installed = (family) => execFileSync("fc-match", ["--format", "%{file}", family], { encoding: "utf8" });
  await write('title "迷宫 🧀"\ngrid { S.G }');
  await shows("#summary", "1×3");
  await askFor("PDF");
  await shows("#news", "add font files");
  await page.setInputFiles("#font", { name: "letter.ttf", mimeType: "font/ttf", buffer: Buffer.from("Dear reader") });
  await shows("#news", "`letter.ttf` cannot be read");
  await page.setInputFiles("#font", ["Noto Sans CJK SC", "Noto Color Emoji", "serif"].map(installed));
  await button("Download").click();
  await page.locator("#fonts button").nth(2).waitFor();
  await button(`Remove ${basename(installed("serif"))}`).click();
  assert.equal(await page.locator("#fonts button").count(), 2);
  await page.keyboard.press("Escape");
  assert.match(await downloaded("PDF"), /NotoSansCJK/);
  assert.ok(await page.locator("#notice").isHidden());
});

test("a download is named after the source that is shown", CHROMIUM_ONLY, async () => {
  const { page, write, askFor } = await visit();
  const name = async () => (await Promise.all([page.waitForEvent("download"), askFor("Source")]))[0].suggestedFilename();
  assert.equal(await name(), "dungeon.maze");
  await page.locator(".cm-content").press("Enter");
  assert.equal(await name(), "dungeon.maze");
  await write('title "Mia\'s garden / 花园"\ngrid { S.G }');
  assert.equal(await name(), "mia-s-garden-花园.maze");
  await page.setInputFiles("#file", { name: "level-3.txt", mimeType: "text/plain", buffer: Buffer.from("S.\r\n.G\r\n") });
  await page.locator("#summary", { hasText: "2×2" }).waitFor();
  assert.equal(await name(), "level-3.maze");
  await page.click("#undo");
  assert.equal(await name(), "mia-s-garden-花园.maze");
});
