// What the playground shows is true, and editing and playing lose nothing.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";

import { browser, CHROMIUM_ONLY, mazec, PHONE } from "./browser.ts";
import { home, SLOW, visit } from "./site.ts";

const TWO = "puzzle a { grid { S.G } }\npuzzle b {\ngrid { S...G }\nfigure one {}\nfigure two {}\n}";

test("a slow puzzle hides the last picture, and holds back neither faults nor colours", async () => {
  const { page, write, shows } = await visit();
  await write(`puzzle slow {\n${SLOW}\n}\npuzzle typo {\ngrid { SG }\nexpct steps 1\n}`);
  await shows("#faults .error", "expct");
  await shows(".token-keyword", "rules");
  assert.deepEqual([await page.textContent("#summary"), await page.locator("#picture").isHidden()], ["Working…", true]);
});

test("choices go into a link and through a reload, but not on to the next file", async () => {
  const { page, write, shows, shared } = await visit();
  await write(TWO);
  await page.selectOption("#puzzle", "1");
  await page.selectOption("#figure", "two");
  await page.selectOption("#search", "dfs");
  const link = await shared();
  await page.reload();
  await shows("#summary", "5 cells expanded");
  await page.selectOption("#sources", { label: "A*, against BFS and DFS" });
  await shows("#summary", "6×10");
  const chosen = () => Promise.all(["#sources", "#puzzle", "#figure", "#search"].map((menu) => page.inputValue(menu)));
  assert.deepEqual(await chosen(), ["lecture", "0", "astar", ""]);
  await page.goto(link);
  await shows("#summary", "1×5");
  assert.deepEqual(await chosen(), ["", "1", "two", "dfs"]);
});

test("a source that no link can hold is not shared", async () => {
  const { page, shows, button } = await visit();
  const comments = randomBytes(900_000).toString("base64").replace(/.{1,200}/g, "// $&\n");
  await page.setInputFiles("#file", { name: "big.maze", mimeType: "text/plain", buffer: Buffer.from(`grid { S..G }\n${comments}`) });
  await shows("#summary", "1×4");
  await button("Share").click();
  await shows("#news", "too large for a link");
});

test("downloads wait their turn, have names of their own, and are dark on a dark device", CHROMIUM_ONLY, async () => {
  const { page, write, askFor, downloaded, shows } = await visit(home, { colorScheme: "dark" });
  await write(TWO);
  await page.selectOption("#puzzle", "1");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.selectOption("#figure", "one");
  await askFor("Animated GIF");
  await page.selectOption("#figure", "two");
  await askFor("PNG");
  while (names.length < 2) await page.waitForEvent("download");
  assert.deepEqual(names, ["maze-b-one.gif", "maze-b-two.png"]);
  await write("S.G");
  await shows("#summary", "1×3");
  assert.equal(await downloaded("SVG"), mazec("render - -o - --format svg --theme dark", "S.G").toString("latin1"));
});

test("each click is undone by the keyboard or by a button", async () => {
  const { page, source, shows, button } = await visit();
  await page.setInputFiles("#file", { name: "a.maze", mimeType: "text/plain", buffer: Buffer.from("S.G") });
  await shows("#summary", "1×3");
  await page.locator("#picture").click();
  await shows("#summary", "no route");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await source(), "S.G");
  await button("Redo").click();
  assert.equal(await source(), "S#G");
  await button("Undo").click();
  assert.equal(await source(), "S.G");
});

test("typing goes on where it was after a fix, a completion and Format", async () => {
  const { page, write, source, shows } = await visit();
  await write("GRID{S.G}\nexpct");
  await page.keyboard.insertText(" steps 2");
  await page.keyboard.press("Shift+Home");
  await page.locator("#faults .fix").click();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("End");
  await page.keyboard.type("\nTit");
  await page.getByRole("option", { name: "title", exact: true }).click();
  await page.keyboard.type(' "A"');
  await page.keyboard.press("ArrowLeft");
  await page.locator(".cm-content").dispatchEvent("keydown", { key: "Ï", code: "KeyF", altKey: true, shiftKey: true });
  await shows(".cm-line", "grid {");
  await page.keyboard.type("B");
  assert.equal(await source(), 'grid {\n  S.G\n}\nexpect steps 2\ntitle "AB"\n');
});

test("neither a fault nor a notice covers anything", async () => {
  const { page, write, shows, shared } = await visit();
  await write(`grid { SG }${"\n".repeat(60)}expct`);
  await shows("#faults .error", "expct");
  await page.waitForFunction(() => [...document.querySelectorAll(".cm-line")].at(-1).getBoundingClientRect().bottom <= document.getElementById("faults").getBoundingClientRect().top + 1);
  await shared();
  const [notice, main] = await Promise.all(["#notice", "main"].map((part) => page.locator(part).boundingBox()));
  assert.ok(notice.y + notice.height <= main.y + 1);
});

test("a file is dropped on the Play tab, and a PDF is named as one", async () => {
  const { page, shows, button } = await visit();
  await button("Play").click();
  const drop = (bytes) => page.frameLocator("#game").locator("#board.ready").evaluate((board, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
    board.dispatchEvent(Object.defineProperty(new Event("drop", { bubbles: true }), "dataTransfer", { value: dataTransfer }));
  }, [...bytes]);
  await drop(mazec("render - -o - --format pdf", "SG"));
  await shows("#news", "this is a PDF file");
  await drop(Buffer.from("S....G"));
  await shows(".cm-line", "S....G");
});

test("the arrow keys play at once, and the walk outlasts a theme and a reload without adding to the history", async () => {
  const { page, write, shows, button, gameHasFocus } = await visit();
  await write("S....G");
  await shows("#summary", "1×6");
  const before = await page.evaluate(() => history.length);
  const hasWalked = (steps) => page.frameLocator("#game").getByText(`Steps ${steps}`).waitFor();
  await button("Play").click();
  await hasWalked(0);
  await gameHasFocus();
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => sessionStorage.getItem("mazec-walk") === '[[["R"]]]');
  await page.selectOption("#theme", "dark");
  await page.frameLocator("#game").locator('meta[content="dark"]').waitFor({ state: "attached" });
  await hasWalked(1);
  await page.reload();
  await hasWalked(1);
  assert.equal(await page.evaluate(() => history.length), before);
});

test("the search is stepped by buttons, and the tutorial is a click away", async () => {
  const { page, write, shows, button } = await visit();
  await write("S...G");
  await page.locator("#step[max='5']").waitFor();
  await button("Previous step").click();
  await shows("#expanded", "4 of 5");
  await button("Next step").click();
  await shows("#expanded", "5 of 5");
  await page.goto(await page.getByRole("link", { name: "Tutorial" }).evaluate((link) => link.href));
  assert.ok(await page.evaluate(() => document.images.length > 0 && [...document.images].every((image) => image.naturalWidth > 0)));
});

test("a phone held sideways gives the picture most of its height", CHROMIUM_ONLY, async () => {
  const { page } = await visit(home, { ...PHONE, viewport: { width: 740, height: 360 } });
  await page.selectOption("#sources", "rings");
  await page.waitForFunction(() => document.getElementById("picture").getBoundingClientRect().height > 280);
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [740, 360]);
});

test("steady typing on a slow puzzle hides the old picture, and a notice ends with the next choice", async () => {
  const { page, write, shared } = await visit();
  await shared();
  await page.selectOption("#theme", "dark");
  assert.ok(await page.locator("#notice").isHidden());
  await write(`${SLOW}\n// `);
  await page.keyboard.type("x".repeat(30), { delay: 100 });
  assert.ok(await page.locator("#picture").isHidden());
});

test("the focus goes to the source after a fix or Format, and to the maze after a choice on the Play tab", async () => {
  const { page, write, button } = await visit();
  const isIn = (selector) => page.waitForFunction((selector) => document.activeElement.matches(selector), selector);
  await write("grid {S.G}\nexpect stepz 2");
  await page.locator("#faults .fix").first().click();
  await isIn(".cm-content");
  await button("Format").click();
  await isIn(".cm-content");
  await button("Play").click();
  await isIn("#game");
  for (const [menu, value] of [["#theme", "dark"], ["#sources", "cookbook/knight"]]) {
    await page.focus(menu);
    await page.selectOption(menu, value);
    await isIn("#game");
  }
});

test("on a phone, a fault does not move what lies below the source", CHROMIUM_ONLY, async () => {
  const { page, write, shows } = await visit(home, PHONE);
  await write("grid { S.G }");
  await shows("#summary", "1×3");
  const before = await page.locator("#picture").boundingBox();
  await write("grid { S.G }\nexpect steps 5");
  await shows("#faults li", "steps");
  assert.deepEqual(await page.locator("#picture").boundingBox(), before);
});

test("a visit goes on with the latest draft, an example is no draft, and drafts have different names", async () => {
  const context = await browser.newContext();
  const first = await visit(home, {}, context);
  const labels = ({ page }) => page.locator("#drafts option").allTextContents();
  await first.page.locator(".cm-content").press("x");
  await first.page.keyboard.press("Backspace");
  assert.deepEqual(await labels(first), []);
  await first.write("grid {\nS.G\n...\n}");
  await first.write("grid {\nS.G\n###\n}");
  const second = await visit(home, {}, context);
  await second.page.locator(".cm-content").press("Enter");
  const all = await labels(second);
  assert.deepEqual([all.length, new Set(all).size, all.every((label) => label.startsWith("S.G"))], [2, 2, true]);
});

test("New offers algorithms, bridges and looks, and refuses a size that cannot be shown", async () => {
  const { page, button, shows, source } = await visit();
  const enter = (field, value) => page.locator(field).evaluate((input, value) => ((input.value = value), input.dispatchEvent(new Event("input", { bubbles: true }))), value);
  await button("New…").click();
  await page.selectOption("#new-algorithm", "kruskal");
  await page.selectOption("#new-look", "tube");
  for (const [field, value] of [["weave", "80"], ["rows", "500"], ["cols", "500"], ["levels", "2"]]) await enter(`#new-${field}`, value);
  assert.match(await page.locator("#new-rows").evaluate((input) => input.validationMessage), /250,000 cells/);
  for (const [field, value] of [["rows", "6"], ["cols", "6"], ["levels", "1"]]) await enter(`#new-${field}`, value);
  await button("Make").click();
  await shows(".cm-line", "look = tube");
  assert.match(await source(), /bridge/);
  assert.match(await page.locator("#drafts option").textContent(), /^6×6 square kruskal/);
});

const ENDLESS = `grid { S${".".repeat(9)}G }
rules { counter a = 0; counter b = 0; set a = a + 1; set b = (b * 3 + to.col) % 1009; finish when a > 60 }`;

test("a puzzle with endless states is played, with hints, a restart and a reload", async () => {
  const { page, write, button } = await visit();
  await write(ENDLESS);
  await button("Play").click();
  const game = page.frameLocator("#game");
  const press = (name, times = 1) => game.getByRole("button", { name, exact: true }).evaluate((button, times) => Array.from({ length: times }, () => button.click()), times);
  await game.getByText("best 62").waitFor();
  // These come faster than the tables, and none may be lost.
  await game.locator("#moves").evaluate((moves) => {
    for (let turn = 0; turn < 52; turn++) moves.querySelector(`[aria-label="${turn % 2 ? "left" : "right"}"]`).click();
  });
  await game.getByText("Steps 52").waitFor();
  await press("Restart");
  await press("right", 3);
  await press("Undo", 4);
  await game.getByText("Steps 52").waitFor();
  await page.waitForFunction(() => JSON.parse(sessionStorage.getItem("mazec-walk")).at(-1).length === 52);
  await page.reload();
  await game.getByText("Steps 52").waitFor();
  await press("Hint");
  await game.locator('.hinted[aria-label="right"]').waitFor();
  await press("right", 10);
  await game.getByText("nobody could do better").waitFor();
});

test("a puzzle that is too hard for the search is played without waiting for it", async () => {
  const { page, write, button } = await visit();
  await write(SLOW);
  await button("Play").click();
  await page.frameLocator("#game").getByRole("button", { name: "right" }).dispatchEvent("click");
  await page.frameLocator("#game").getByText("Cost 2").waitFor();
});

test("on a phone, the menus show their choice, and a refusal, Undo and the end of a game are in sight", CHROMIUM_ONLY, async () => {
  const { page, write, button, shows } = await visit(home, PHONE);
  await write(TWO);
  await page.selectOption("#puzzle", "1");
  await shows("#summary", "1×5");
  const cutOff = await page.locator("#view select:visible").evaluateAll((menus) => menus.filter((menu) => {
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: getComputedStyle(menu).font });
    return pen.measureText(menu.selectedOptions[0].text).width > menu.clientWidth - 30;
  }).map((menu) => menu.id));
  assert.deepEqual(cutOff, []);

  await write(`grid {\nSG${".".repeat(10)}\n${`#${".".repeat(11)}\n`.repeat(14)}}`);
  await button("Play").click();
  const game = page.frameLocator("#game");
  const isInSight = async (part) => {
    const { y, height } = await part.boundingBox();
    return y >= 0 && y + height <= PHONE.viewport.height;
  };
  for (const [move, news] of [["down", /wall/], ["right", /Solved/]]) {
    await game.getByRole("button", { name: move }).dispatchEvent("click");
    assert.ok(await isInSight(game.locator("#news", { hasText: news })), move);
  }
  assert.ok(await isInSight(game.locator("#undo")));
  await button("Picture").click();
  await write("S.?\n..G");
  await button("Play").click();
  await shows("#summary", "no maze");
  await shows("#faults li", "?");
});

test("a New that comes late becomes a draft, and leaves the typing alone", CHROMIUM_ONLY, async () => {
  const { page, button, write, shows, source } = await visit();
  const { promise: isTyped, resolve: typed } = Promise.withResolvers();
  await page.route(/mazec_whole/, (route) => isTyped.then(() => route.continue()));
  await button("New…").click();
  await button("Make").click();
  await write("grid { S.G }");
  typed();
  await shows("#news", "among your drafts");
  assert.equal(await source(), "grid { S.G }");
  assert.equal(await page.locator("#drafts option").count(), 2);
});

test("a walk belongs to its text, and outlasts an edit that is undone and a restart before a reload", async () => {
  const { page, write, button } = await visit();
  const game = page.frameLocator("#game");
  const hasWalked = (steps) => game.getByText(`Steps ${steps}`).waitFor();
  const isKept = (walks) => page.waitForFunction((walks) => sessionStorage.getItem("mazec-walk") === JSON.stringify(walks), walks);
  await write("goal none\ngrid { S...G }");
  await button("Play").click();
  for (let move = 0; move < 2; move++) await game.getByRole("button", { name: "right" }).dispatchEvent("click");
  await isKept([[["R"], ["R"]]]);
  await page.locator(".cm-content").press("ControlOrMeta+End");
  for (let column = 0; column < 6; column++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("#");
  await hasWalked(0);
  await page.keyboard.press("Backspace");
  await hasWalked(2);
  await game.getByRole("button", { name: "Restart" }).dispatchEvent("click");
  await isKept([[["R"], ["R"]], []]);
  await page.reload();
  await game.getByRole("button", { name: "Undo" }).dispatchEvent("click");
  await hasWalked(2);
  await write("0 0 0");
  await game.getByText("Steps 0 · best 2").waitFor();
});
