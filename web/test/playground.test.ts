// The main jobs of the playground.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";

import { browser, CHROMIUM_ONLY, mazec, PHONE } from "./browser.ts";
import { home, SLOW, visit } from "./site.ts";

test("a typed fault is shown, and its fix mends it", async () => {
  const { page, write, source, shows } = await visit();
  await write('title "🙂"\ngrid { S..G }\n');
  await page.keyboard.type("expct steps 3");
  await shows("#faults .error", "expct");
  await page.locator("#faults .fix").click();
  assert.equal(await source(), 'title "🙂"\ngrid { S..G }\nexpect steps 3');
  await page.locator("#faults li").waitFor({ state: "detached" });
  await shows("#summary", "1×4 · 3 steps");
});

test("the source has colours, hover, completion and formatting", async () => {
  const { page, write, source, shows, button } = await visit();
  await write('legend{"<b>"=key}\nGRID{S <b> . G}\n');
  await shows(".token-keyword", "GRID");
  await page.locator(".token-rule").hover();
  await shows(".hover", "(0, 1) key `<b>`");
  await page.keyboard.type("expect uni");
  await page.getByRole("option", { name: "unique", exact: true }).click();
  await button("Format").click();
  await shows(".token-keyword", /^grid$/);
  assert.equal(await source(), mazec("fmt -", 'legend{"<b>"=key}\nGRID{S <b> . G}\nexpect unique').toString());
});

test("a shared link opens its source, and a damaged one says so", async () => {
  const first = await visit();
  await first.write('title "Zürich"\ngrid { S...G }');
  const link = await first.shared();
  const second = await visit(link);
  await second.shows("#summary", "1×5");
  assert.equal(await second.source(), await first.source());
  await second.page.goto(link.slice(0, -3));
  await second.shows("#news", "cut short");
});

test("each text that the user wrote stays until they delete it", async () => {
  const context = await browser.newContext();
  const { page, write, source, shows, button } = await visit(home, {}, context);
  const pick = (draft) => page.selectOption("#sources", { index: 1 + draft });
  const listed = async () => (await page.locator("#drafts option").allTextContents()).map((label) => label.split(" · ")[0]);
  await write("S.....G");
  await page.reload();
  await shows("#summary", "1×7");
  await page.selectOption("#sources", "cookbook/knight");
  await shows(".cm-line", "use knight");
  await page.locator(".cm-content").press("Enter");
  await page.goto(`${home}#source=${deflateSync("S#G").toString("base64url")}`);
  await shows("#summary", "no route");
  await write("S.G");

  const other = await visit(home, {}, context);
  await other.write("S..G");
  await page.locator("#drafts option", { hasText: "S..G" }).waitFor({ state: "attached" });
  const all = await listed();
  assert.deepEqual([all.length, ...all.filter((label) => label.startsWith("S."))], [4, "S..G", "S.G", "S.....G"]);

  await pick(3);
  assert.equal(await source(), "S.....G");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.deepEqual([await source(), await listed()], ["S.G", all]);
  await pick(0);
  page.once("dialog", (dialog) => dialog.accept());
  await button("Delete draft").click();
  assert.deepEqual(await listed(), all.slice(1));
});

test("a draft outlasts being pasted over or cleared, and a maze from New is a draft", async () => {
  const { page, write, source, button, shows } = await visit();
  const kept = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("mazec-draft")).sort().map((key) => localStorage[key]));
  await write("S..G");
  await page.keyboard.type("..");
  await write("S#G");
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  assert.deepEqual(await kept(), ["S..G..", "S#G"]);
  await button("New…").click();
  await button("Make").click();
  await shows(".cm-line", "grid");
  assert.equal((await kept()).length, 3);
  assert.ok((await kept())[2].startsWith((await source()).slice(0, 40)));
});

test("every example has its picture, and the answer that the command gives", async () => {
  const { page, shows } = await visit();
  const folder = `${import.meta.dirname}/../../examples`;
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".maze") && !/^(animals|book|logic|orders)/.test(name))) {
    const { steps } = JSON.parse(mazec("run - --print json", readFileSync(`${folder}/${file}`)));
    await page.selectOption("#sources", file.replace(".maze", ""));
    await page.locator("#result[aria-busy=false]").waitFor();
    if (await page.locator("#figure").isVisible()) await page.selectOption("#figure", "");
    await page.locator("#result[aria-busy=false]:not(.stale)").waitFor();
    await shows("#summary", ` ${steps} step`);
  }
});

test("a large maze is shown as pixels", async () => {
  const { page, shows } = await visit();
  const buffer = Buffer.from(`S${".".repeat(119)}\n${`${".".repeat(120)}\n`.repeat(98)}${".".repeat(119)}G\n`);
  await page.setInputFiles("#file", { name: "field.maze", mimeType: "text/plain", buffer });
  await shows("#summary", "100×120 · 218 steps");
  const shown = () => page.evaluate(async () => (await (await fetch(document.querySelector("#picture").src)).blob()).type);
  assert.equal(await shown(), "image/png");
});

test("a click turns a wall on and off, on a phone too", CHROMIUM_ONLY, async () => {
  const { page, write, source, shows } = await visit(home, PHONE);
  await write("S.G");
  await shows("#summary", "1×3 · 2 steps");
  await page.locator("#picture").tap();
  await shows("#summary", "no route");
  assert.equal(await source(), "S#G");
  await page.locator("#picture").tap();
  await shows("#summary", "2 steps");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("a download is the command's picture of the figure, theme and step that are shown", async () => {
  const { page, write, shows, downloaded } = await visit();
  const text = "grid {\nS...\n.#.G\n}\nfigure plain {}\nfigure marked { style { show = axes } }";
  await write(text);
  await page.selectOption("#figure", "marked");
  await page.selectOption("#theme", "dark");
  await page.selectOption("#search", "bfs");
  await shows("#expanded", "7 of 7");
  await page.locator("#step").press("ArrowLeft");
  await shows("#expanded", "6 of 7");
  const expected = mazec("render - -o - --format svg --figure marked --theme dark --search bfs --expanded 6", text);
  assert.equal(await downloaded("SVG"), expected.toString("latin1"));
  for (const [label, start] of [["PNG", "\x89PNG"], ["PDF", "%PDF"], ["Animated GIF", "GIF89a"], ["Playable page", "<!doctype"], ["Source", text]]) {
    assert.ok((await downloaded(label)).startsWith(start), label);
  }
});

test("a picture is opened, and an article is dropped", async () => {
  const { page, shows, source } = await visit();
  const buffer = mazec("render - -o - --format png", mazec("new --size 5x6 --thin --seed 1", ""));
  await page.setInputFiles("#file", { name: "scan.png", mimeType: "image/png", buffer });
  await shows("#summary", "5×6");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["```maze\r\nS.G\r\n```\r\n\r\n```maze\r\nRRD\r\n```"], "post.md"));
    return dropped;
  });
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await shows("#news", "first of 2 fences");
  assert.equal(await source(), "S.G\n");
});

test("a puzzle with rules is played to its end", async () => {
  const { page, write, shows, gameHasFocus } = await visit();
  await write("legend { a = key, A = door }\ngrid { aSAG }\nrules { counter fuel = 4; set fuel = fuel - 1; forbid fuel = 0 }");
  await shows("#summary", "1×4");
  await page.getByText("Play", { exact: true }).click();
  const game = page.frameLocator("#game");
  await gameHasFocus();
  await page.keyboard.press("ArrowLeft");
  for (let move = 0; move < 3; move++) await page.keyboard.press("ArrowRight");
  await game.getByText("nobody could do better").waitFor();
  assert.equal(await game.locator("#log").inputValue(), "LRRR");
});

test("an edit stops a slow puzzle, and a crash loses no text", CHROMIUM_ONLY, async () => {
  const { page, write, source, shows } = await visit();
  const [worker] = page.workers();
  await write(SLOW);
  await page.locator("#result[aria-busy=true]").waitFor();
  await Promise.all([worker.waitForEvent("close"), write("S..G")]);
  await shows("#summary", "1×4");
  for (const worker of page.workers()) await worker.evaluate(() => void (self.onmessage = () => new WebAssembly.Instance(null)));
  await write("S...G");
  await shows("#summary", "Your text is safe");
  assert.ok(await page.locator("#picture").isHidden());
  assert.equal(await source(), "S...G");
  await page.keyboard.type(".");
  await shows("#summary", "1×6");
});

test("nesting that is thousands deep gets its diagnostic", async () => {
  const { write, shows } = await visit();
  const nested = (open, middle, close) => open.repeat(3000) + middle + close.repeat(3000);
  for (const [text, message] of [
    [nested("(", "R", ")"), "brackets are nested more than 64 deep"],
    [`grid { SG }\nrules { cost ${nested("(", "1", ")")} }`, "expression is nested more than 64 deep"],
    [nested("[", "0", "]"), "brackets are nested more than 64 deep"],
    [`grid { SG }\nrules { cost ${nested("if first then 1 else ", "1", "")} }`, "expression is nested more than 64 deep"],
    [`grid { SG }\nblock ${nested("{", "", "}")}`, "block"],
  ]) {
    await write(text);
    await shows("#faults .error", message);
  }
});

test("at most 2 MB, gzipped, is loaded before the first picture", async (context) => {
  const { page } = await visit();
  const loaded = await page.evaluate(() => [location.href, ...performance.getEntriesByType("resource").map((entry) => entry.name)]);
  let bytes = 0;
  for (const url of loaded.filter((it) => it.startsWith(home))) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  context.diagnostic(`${bytes} bytes`);
  assert.ok(loaded.some((url) => url.endsWith(".wasm")) && bytes <= 2e6, `${bytes} bytes`);
});

test("New makes a plain maze on any board, and a puzzle to the source's fill", async () => {
  const { page, write, source, shows, button } = await visit();
  await button("New…").click();
  await page.selectOption("#new-board", "round");
  const enter = (field, value) => page.locator(field).evaluate((input, value) => void (input.value = value), value);
  await enter("#new-rows", "4");
  await button("Make").click();
  await shows("#summary", /^4 rings/);
  await write("fill { S = 1, G = 1, # = 9 }\nexpect steps 13");
  await shows("#summary", "Press New");
  for (const size of ["6", "7"]) {
    await button("New…").click();
    await enter("#new-cols", size);
    await button("Make").click();
    await shows("#summary", `7×${size} · 13 steps`);
  }
  assert.equal((await source()).split("#").length, 10);
});
