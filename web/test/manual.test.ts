// The manual, as the site has it.

import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { browser, CHROMIUM_ONLY } from "./browser.ts";
import { home } from "./site.ts";

const SITE = `${import.meta.dirname}/../dist`;
// The registries show that page in place of the README.
const PAGES = globSync(`${import.meta.dirname}/../../docs/*.md`).map((path) => basename(path, ".md")).filter((name) => name !== "registry");

test("each page has a title, no dead link, and no squeezed picture on a phone", CHROMIUM_ONLY, async () => {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const faults = [];
  for (const name of ["README", "CHANGELOG", ...PAGES.map((name) => `docs/${name}`)]) {
    await page.goto(`${home}manual/${name}.html`);
    assert.match(await page.title(), /.+ - The mazec manual$/, name);
    const { links, squeezed } = await page.evaluate(() => ({
      links: Array.from(document.querySelectorAll("main a[href]"), (link) => link.href),
      squeezed: [...document.images].filter((image) => !image.naturalWidth || image.width < Math.min(100, image.naturalWidth)).map((image) => image.src),
    }));
    assert.equal(await page.locator("pre", { hasText: "#source=" }).count(), 0, name);
    const isDead = (link) => {
      const [path, anchor] = decodeURIComponent(link.slice(home.length)).split("#");
      return !existsSync(`${SITE}/${path}`) || (anchor && !anchor.startsWith("source=") && !readFileSync(`${SITE}/${path}`, "utf8").includes(`id="${anchor}"`));
    };
    faults.push(...[...squeezed, ...links.filter((link) => link.startsWith(home) && isDead(link))].map((fault) => `${name}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test("a search finds a page, whose example opens in the playground", async () => {
  const page = await browser.newPage();
  await page.goto(`${home}manual/README.html?search=hexagons`);
  await page.locator('a[href*="boards.html"][href*="highlight"]').first().click();
  await page.getByRole("link", { name: "Open this in the playground" }).first().click();
  await page.locator(".cm-line", { hasText: "board" }).first().waitFor();
});
