// Plays the pages that `mazec`, from the PATH, writes.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { BrowserContextOptions } from "playwright-core";

import { browser, mazec, PHONE } from "./browser.ts";

async function open(source: string, flags = "", options: BrowserContextOptions = {}) {
  const page = await browser.newPage(options);
  page.on("request", (request) => assert.fail(`it asked for ${request.url()}`));
  await page.setContent(mazec(`render - -o - --format html --cell 40 --margin 0${flags}`, source).toString());
  await page.locator("#board.ready").waitFor();
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const middle = async (row: number, col: number): Promise<[number, number]> => {
    const box = await page.locator("svg").boundingBox();
    assert.ok(box);
    return [box.x + 40 * col + 20, box.y + 40 * row + 20];
  };
  return { page, press, middle, score: () => page.textContent("#score"), news: () => page.textContent("#news") };
}

const VAULT = `legend { a = key, A = door, m = floor cost 3 }
grid {
  aSmAG
}
rules { counter fuel = 7; set fuel = fuel - 1 }
`;

test("a puzzle with rules is played to its end by keyboard, and its log is a shortest walk", async () => {
  const { page, press, score, news } = await open(VAULT);
  await press("ArrowRight ArrowRight ArrowUp");
  assert.equal(await score(), "Cost 3 · best 7 · fuel 6");
  await press("z h");
  assert.equal(await news(), "Try left.");
  await press("ArrowLeft");
  assert.equal(await score(), "Cost 1 · best 7 · key a · fuel 6");
  assert.ok(await page.locator("#ending").isHidden());
  await press("ArrowRight ArrowRight ArrowRight ArrowRight ArrowLeft");
  assert.match((await news()) ?? "", /nobody could do better/);
  assert.equal(await page.inputValue("#log"), "LRRRR");
  mazec(`check - --walk ${await page.inputValue("#log")}`, `${VAULT}expect shortest`);
});

test("a hint says when the goal is out of reach, and a restart mends that", async () => {
  const { press, score, news } = await open(VAULT);
  await press("ArrowRight ArrowLeft ArrowRight h");
  assert.match((await news()) ?? "", /no way from here/);
  await press("r");
  assert.equal(await score(), "Cost 0 · best 7 · fuel 7");
});

test("on a phone, a tap walks a corridor and a swipe takes a step", async () => {
  const { page, middle, score, news } = await open("S...\n.##.\n...G", "", PHONE);
  await page.touchscreen.tap(...(await middle(0, 3)));
  assert.equal(await score(), "Steps 3 · best 5");
  const session = await page.context().newCDPSession(page);
  const [x, y] = await middle(0, 0);
  for (const [type, touchPoints] of [["touchStart", [{ x, y }]], ["touchMove", [{ x, y: y + 60 }]], ["touchEnd", []]] as const) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
  }
  assert.equal(await score(), "Steps 4 · best 5");
  await page.touchscreen.tap(...(await middle(2, 3)));
  assert.match((await news()) ?? "", /Solved/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a slide is undone whole, and other moves have buttons", async () => {
  const { page, press, score } = await open("legend { o = portal }\ngrid { S..o#oG }\nrules { slide }");
  await press("ArrowRight");
  assert.equal(await score(), "Steps 3 · best 5");
  await page.getByRole("button", { name: "jump" }).press("Enter");
  assert.equal(await score(), "Steps 4 · best 5");
  await press("z z");
  assert.equal(await score(), "Steps 0 · best 5");
});

test("fog lifts where the walk has been", async () => {
  const { page, press, middle } = await open("S.....G", " --fog");
  const isFogged = async (col: number) =>
    page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.matches(".fog"), await middle(0, col));
  assert.deepEqual([await isFogged(1), await isFogged(3)], [false, true]);
  await press("ArrowRight ArrowRight");
  assert.deepEqual([await isFogged(3), await isFogged(4)], [false, true]);
});

test("under fog, two mazes that differ only in what is unseen give the same pixels", async () => {
  const legend = 'allow unused-legend-entry\nlegend { a..b = key, m = floor cost 3, w = floor cost 900, P = portal }\nstyle { show = arrows key }\n';
  const pairs = [
    ["+ +-+-+-+\n|S  |   |\n+-+ + + +\n|       |\n+-+-+-+ +\n}\ngoal (1, 3)", "+ +-+-+-+\n|S  |    \n+-+ +-+ +\n|       |\n+-+-+-+-+\n}\ngoal (0, 3)"],
    ["+-+-+-+\n|S    |\n+ + + +\n|    G|\n+-+-+-+\n}", "+-+-+-+\n|S    |\n+ + +-+\n|    G|\n+-+-+-+\n}"],
    ["S#..#\n#G#.#\n#...#\n}", "S#..#\n###.#\n#..G.\n}"],
    ["mSb...\n#####.\nG.....\n}", 'mSb..P\n####.a\nP.w#.G\n}\nlabel (0, 3) "a long label that spills"'],
  ];
  for (const pair of pairs) {
    for (const options of [{}, PHONE]) {
      const shots = [];
      for (const grid of pair) {
        const page = await browser.newPage(options);
        await page.setContent(mazec("render - -o - --format html --fog --allow-unsolvable", `${legend}grid {\n${grid}`).toString());
        await page.locator("#board.ready").waitFor();
        shots.push(await page.screenshot({ fullPage: true, animations: "disabled" }));
        await page.close();
      }
      assert.ok(shots[0].equals(shots[1]), pair[1]);
    }
  }
});

test("a user's text stays text", async () => {
  const title = "</title></script><b>%%script%%<!--";
  const { page, press, score } = await open(`title "${title}"\nlegend { "<!--" = key }\ngrid { S <!-- G }`);
  await press("ArrowRight");
  assert.deepEqual([await page.title(), await page.locator("b").count()], [title, 0]);
  assert.equal(await score(), "Steps 1 · best 2 · key <!--");
});

for (const [board, source, keys, log] of [
  ["hexagons", "board hex\ngrid {\nS . #\n # . .\n# # G\n}", "ArrowRight PageDown ArrowDown", "R[DR][DR]"],
  ["triangles", "board triangle\ngrid {\nS##\n..G\n}", "ArrowDown ArrowRight ArrowRight", "DRR"],
  ["rings", "board round\ngrid {\nS\n# . G #\n}", "ArrowRight ArrowLeft", "[D+1]R"],
  ["levels", "level { S# }\nlevel { .G }", "PageUp ArrowRight", "[above]R"],
  ["joined sides", "wrap\ngrid { S#G }", "ArrowLeft", "L"],
] as const) {
  test(`a maze with ${board} is played to its end by keyboard`, async () => {
    const { page, press, news } = await open(source);
    await press(keys);
    assert.equal(await page.inputValue("#log"), log);
    assert.match((await news()) ?? "", /^Solved/);
  });
}

test("a box is pushed on the page, which tells the aim and why a move fails", async () => {
  const { page, press, news } = await open("use sokoban\ncaption \"\"\ngrid {\n#####\n#@$.#\n# $.#\n#####\n}");
  const boxes = () => page.locator(".tokens > g").evaluateAll((all) => all.map((it) => it.getAttribute("transform")));
  assert.equal(await page.textContent("#aim"), "Your aim is to bring every box to a target.");
  await press("ArrowRight ArrowRight");
  assert.deepEqual(await boxes(), ["translate(140,60)", "translate(100,100)"]);
  assert.equal(await news(), "The box is against a wall.");
  await press("ArrowLeft ArrowDown ArrowRight");
  assert.match((await news()) ?? "", /Solved/);
});

test("a losing move is shown, and then undone", async () => {
  const { page, press, score, news } = await open("use theseus\ngrid {\nS..M\nG###\n}");
  await press("ArrowRight");
  assert.equal(await news(), "The minotaur caught you.");
  assert.equal(await page.locator(".tokens > g").getAttribute("transform"), "translate(60,20)");
  await page.locator(".walker:not(.lost)").waitFor();
  assert.deepEqual([await score(), await news()], ["Steps 0 · best 1", "The minotaur caught you."]);
  await press("ArrowRight ArrowDown");
  assert.match((await news()) ?? "", /nobody could do better/);
});

test("a key that is taken is gone, and a long move is a tap", async () => {
  const { page, middle, score } = await open("legend { k = key }\ngrid { S..k.G }\nrules { stride 2..3 }");
  await page.mouse.click(...(await middle(0, 3)));
  assert.deepEqual([await score(), await page.locator(".tokens > g").count()], ["Steps 1 · best 2 · key k", 0]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#log"), "[R3][R2]");
});
