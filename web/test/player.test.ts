// Plays the pages that `mazec`, from the PATH, writes.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { BrowserContextOptions } from "playwright-core";

import { browser, CHROMIUM_ONLY, isFirefox, mazec, PHONE } from "./browser.ts";

async function open(source: string, flags = "", options: BrowserContextOptions = {}) {
  const page = await browser.newPage(options);
  page.on("request", (request) => assert.fail(`it asked for ${request.url()}`));
  await page.setContent(mazec(`render - -o - --format html --cell 40 --margin 0${flags}`, source).toString());
  await page.locator("#board.ready").waitFor();
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const { left, top } = JSON.parse((await page.textContent("#data")) ?? "").board;
  const middle = async (row: number, col: number): Promise<[number, number]> => {
    const box = await page.locator("svg").boundingBox();
    assert.ok(box);
    return [box.x + left + 40 * col + 20, box.y + top + 40 * row + 20];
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

test("on a phone, a tap walks a corridor and a swipe takes a step", CHROMIUM_ONLY, async () => {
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

/** What a reader, or a screen reader, gets of a maze under fog. */
async function foggy(source: string, flags: string, options: BrowserContextOptions) {
  const page = await browser.newPage(options);
  await page.setContent(mazec(`render - -o - --format html --fog --allow-unsolvable${flags}`, source).toString());
  await page.locator("#board.ready").waitFor();
  const shown = [await page.screenshot({ fullPage: true, animations: "disabled" }), await page.textContent("#where")] as const;
  await page.close();
  return shown;
}

/** How far, out of 255, a browser's smoothing of a slanted wall varies with the rest of its path. */
const SMOOTHING = 32;
/** How many pixels at a wall's corner can vary by more than that in Firefox. Even the thinnest line has three in a row. */
const SPECK = isFirefox ? 2 : 0;

/** The most pixels, in any square of three by three, that differ by more than smoothing explains. */
async function densestDifference(pictures: Buffer[]) {
  const page = await browser.newPage();
  const densest = await page.evaluate(async ([pictures, smoothing]) => {
    const [one, other] = await Promise.all(pictures.map(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height);
    }));
    if (one.width !== other.width || one.height !== other.height) return Infinity;
    const differing = new Set<number>();
    for (const [index, level] of one.data.entries()) {
      if (Math.abs(level - other.data[index]) > smoothing) differing.add(Math.floor(index / 4));
    }
    const square = [-one.width, 0, one.width].flatMap((row) => [row - 1, row, row + 1]);
    return [...differing].reduce((most, pixel) => Math.max(most, square.filter((offset) => differing.has(pixel + offset)).length), 0);
  }, [pictures.map((picture) => picture.toString("base64")), SMOOTHING] as const);
  await page.close();
  return densest;
}

async function assertAlikeUnderFog(one: string, other: string) {
  for (const [flags, options] of [["", {}], ["", PHONE], [" --cell 61", {}]] as const) {
    const [[pixels, words], [otherPixels, otherWords]] = await Promise.all([one, other].map((source) => foggy(source, flags, options)));
    assert.equal(words, otherWords);
    const difference = pixels.equals(otherPixels) ? 0 : await densestDifference([pixels, otherPixels]);
    assert.ok(difference <= SPECK, `${difference} pixels${flags}\n${one}\n${other}`);
  }
}

test("under fog, two mazes that differ only in what is unseen look the same", async () => {
  const legend = 'allow unused-legend-entry\nlegend { a..b = key, m = floor cost 3, w = floor cost 900, P = portal }\nstyle { show = arrows key }\n';
  for (const [head, one, other] of [
    [legend, "+ +-+-+-+\n|S  |   |\n+-+ + + +\n|       |\n+-+-+-+ +\n}\ngoal (1, 3)", "+ +-+-+-+\n|S  |    \n+-+ +-+ +\n|       |\n+-+-+-+-+\n}\ngoal (0, 3)"],
    [legend, "+-+-+-+\n|S    |\n+ + + +\n|    G|\n+-+-+-+\n}", "+-+-+-+\n|S    |\n+ + +-+\n|    G|\n+-+-+-+\n}"],
    [legend, "S#..#\n#G#.#\n#...#\n}", "S#..#\n###.#\n#..G.\n}"],
    [legend, "mSb...\n#####.\nG.....\n}", 'mSb..P\n####.a\nP.w#.G\n}\nlabel (0, 3) "a long label that spills"'],
    ["board triangle\n", "#######\n#S....#\n#.....#\n#.....#\n####G##\n}", "#####G#\n#S.#..#\n..##..#\n#.....#\n#######\n}"],
    ["board hex\n", "S . # G\n . . . .\n# # . #\n}", "S . . #\n . # # .\n. . . G\n}"],
    ["board round\n", "S\n. . . .\n# . # # G # # #\n}", "S\n. . . .\n. # . G # . . .\n}"],
    ["use theseus\n", "S..M.\n.####\n.G###\n}", "S...#\n.####\n.G#M#\n}"],
    ...["hex", "triangle"].map((board) => [`board ${board}\nlegend { M = floor with troll }\nrules { lose when here.col = 1 and count(troll) = 1 }\n`, "S...M\n.####\nG####\n}", "S..MM\n.####\nG####\n}"]),
    ["use sokoban\n", "######\n#@$#.#\n######\n}", "######\n#@$ .#\n######\n}"],
  ]) {
    await assertAlikeUnderFog(`${head}grid {\n${one}`, `${head}grid {\n${other}`);
  }
});

for (const board of ["square", "hex", "triangle", "round"]) {
  test(`under fog, the thin walls of unseen ${board} rooms do not show`, async () => {
    const bySight = new Map<string, string>();
    for (let seed = 0; ; seed++) {
      const source = mazec(`new --board ${board} --size ${board === "round" ? "4" : "4x6"} --thin --seed ${seed}`, "").toString();
      const { game, board: { inSight, centers } } = JSON.parse(/id="data"[^>]*>(.*)<\/script>/.exec(mazec("render - -o - --format html --fog", source).toString())[1]);
      const seen = [game.places[0], ...inSight[game.places[0]]].map((place) => centers[place]);
      // The end of a wall shows in each room whose corner it touches.
      const isNear = (place) => seen.some(([x, y]) => Math.hypot(centers[place][0] - x, centers[place][1] - y) < (board === "round" ? 1.5 : 1.8));
      const sight = JSON.stringify(inSight.map((ways, place) => isNear(place) && ways.filter(isNear)));
      if (bySight.has(sight)) return assertAlikeUnderFog(source, bySight.get(sight));
      bySight.set(sight, source);
    }
  });
}

test("Undo takes back a restart, and another maze at the same address begins afresh", async () => {
  const page = await browser.newPage();
  let source = "S...G";
  await page.route("http://localhost/maze.html", (route) => route.fulfill({ contentType: "text/html", body: mazec("render - -o - --format html", source) }));
  const scoreOnVisit = async () => {
    await page.goto("http://localhost/maze.html");
    await page.locator("#board.ready").waitFor();
    return page.textContent("#score");
  };
  await scoreOnVisit();
  for (const key of ["ArrowRight", "ArrowRight", "r", "r", "ArrowRight", "z", "z"]) await page.keyboard.press(key);
  assert.equal(await scoreOnVisit(), "Steps 2 · best 4");
  source = "S....G";
  assert.equal(await scoreOnVisit(), "Steps 0 · best 5");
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

test("a knight has only its own moves, in arrows and in words", async () => {
  const { page, press, news } = await open("use knight\ngrid {\nS..\n..G\n}");
  const labels = await page.locator("#moves button:visible").allTextContents();
  assert.deepEqual([labels.length, labels.includes("↓→→")], [8, true]);
  await press("h");
  assert.equal(await news(), "Try down by 1 and right by 2.");
});

test("a tap is one turn, never passes its cell twice, and takes the hinted move", async () => {
  const corridor = await open("S...G");
  await corridor.page.mouse.click(...(await corridor.middle(0, 3)));
  await corridor.press("z");
  assert.equal(await corridor.score(), "Steps 0 · best 4");
  const strides = await open("grid { S.....G }\nrules { stride 2 }");
  await strides.page.mouse.click(...(await strides.middle(0, 3)));
  assert.equal(await strides.page.inputValue("#log"), "R");
  const actions = await open("grid { SG }\nrules { counter lit = 0; action rest; action light; set lit = 1 when move is light; finish when lit = 1 }");
  await actions.press("ArrowRight h");
  await actions.page.mouse.click(...(await actions.middle(0, 1)));
  assert.equal(await actions.page.inputValue("#log"), "R[light]");
});

test("the walker leaves its number in sight, and a screen reader is told the place and the ways", async () => {
  const { page, press } = await open("use number-maze\nstart (0, 0)\ngrid {\n1 1\n1 G\n}");
  assert.equal(await page.locator(".walker").evaluate((walker) => getComputedStyle(walker).fill), "none");
  assert.equal(await page.textContent("#where"), "You are at (0, 0). You can go: down, right. The goal is at (1, 1).");
  await press("ArrowRight");
  assert.equal(await page.textContent("#where"), "You are at (0, 1). You can go: down, left.");
});

test("a large maze is zoomed, and the view follows the walker", async () => {
  const { page, press } = await open(mazec("new --size 101x101 --algorithm scatter --walls 0", "").toString(), "", { viewport: PHONE.viewport });
  await press("ArrowRight ".repeat(40).trim());
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const [walker, board] = await Promise.all([".walker", "#board > svg"].map((part) => page.locator(part).boundingBox()));
  assert.ok(walker.width >= 12 && walker.x > board.x && walker.x < board.x + board.width, JSON.stringify(walker));
});

const CARS = "use rush-hour\ngrid {\noooo\nAABo\nooBo\noooo\n}\n";

test("a piece is dragged, or picked by a tap and sent to a cell", async () => {
  const { page, middle, score, news } = await open(`${CARS}caption ""`);
  await page.mouse.click(...(await middle(1, 0)));
  await page.mouse.click(...(await middle(1, 3)));
  assert.equal(await news(), "That piece cannot go that way.");
  await page.mouse.move(...(await middle(1, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(2, 2)));
  await page.mouse.up();
  assert.equal(await score(), "Steps 1 · best 2");
  await page.mouse.click(...(await middle(1, 0)));
  await page.mouse.click(...(await middle(1, 3)));
  assert.equal(await page.inputValue("#log"), "[1,2:D][1,0:R2]");
  mazec(`check - --walk ${await page.inputValue("#log")}`, `${CARS}expect shortest`);
});

test("Tab picks a piece, and two steps of it are one stride", async () => {
  const { page, press, news } = await open(CARS);
  await press("Tab Tab ArrowDown Shift+Tab ArrowRight ArrowRight");
  assert.match((await news()) ?? "", /nobody could do better/);
  assert.equal(await page.inputValue("#log"), "[1,2:D][1,0:R2]");
});

test("a hint picks its piece, and a tilt needs no pick", async () => {
  const cars = await open(CARS);
  await cars.press("h ArrowDown");
  assert.equal(await cars.score(), "Steps 1 · best 2");
  const tray = await open("use tilt\ngrid {\nG.#\n.O.\nB#.\n}");
  await tray.press("ArrowDown ArrowRight");
  assert.match((await tray.news()) ?? "", /nobody could do better/);
});

test("Space chooses a longer stride, and Enter makes it or a hinted move", async () => {
  const { page, press, news } = await open("grid { S.....G }\nrules { stride 1..3 }");
  assert.match((await page.textContent("#help")) ?? "", /Space chooses/);
  await page.locator("#restart").focus();
  await press("Space Space Space");
  assert.equal(await news(), "Press Enter for this move: right by 3.");
  await press("Enter h Enter");
  assert.equal(await page.inputValue("#log"), "[R3][R3]");
  await press("Control+z");
  assert.equal(await page.inputValue("#log"), "[R3]");
});

test("a push that cannot be made good is offered, and then shown as lost", async () => {
  const { page, press, score, news } = await open("use sokoban\ngrid {\n######\n#    #\n# $@.#\n#    #\n######\n}");
  assert.equal(await page.getByRole("button", { name: "left" }).getAttribute("aria-disabled"), "false");
  await press("ArrowLeft");
  assert.match((await news()) ?? "", /position is lost/);
  await page.locator(".walker:not(.lost)").waitFor();
  assert.match((await score()) ?? "", /^Steps 0/);
});

test("a long maze is zoomed to its full height, and is panned by wheel and by key", async () => {
  const { page, press } = await open(mazec("new --size 9x81", "").toString(), "", { viewport: PHONE.viewport });
  const view = async () => ((await page.getAttribute("#board > svg", "viewBox")) ?? "").split(" ").map(Number);
  const box = await page.locator("#board > svg").boundingBox();
  assert.ok(box && box.height >= 9 * 25 && box.width > 280, JSON.stringify(box));
  await press("Shift+ArrowRight");
  const [panned] = await view();
  assert.ok(panned > 0);
  await page.mouse.move(box.x + 50, box.y + 50);
  await page.mouse.wheel(200, 0);
  await page.waitForFunction((from) => (document.querySelector("svg")?.viewBox.baseVal.x ?? 0) > from + 100, panned);
  assert.match((await page.textContent("#score")) ?? "", /^Steps 0/);
});

test("a swipe or a key into a wall of a hexagon says so and goes nowhere", async () => {
  const { page, press, score, news } = await open("board hex\ngrid {\nS # #\n . . G\n}");
  const box = await page.locator("#board > svg").boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + 10, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + 70, box.y + 24);
  await page.mouse.up();
  assert.equal(await news(), "A wall is in the way.");
  await press("ArrowRight");
  assert.match((await score()) ?? "", /^Steps 0/);
});

test("a tap on another level does not walk on this one", async () => {
  const { page, score, news } = await open("level { S.. }\nlevel { ##G }");
  const { centers, left, top } = JSON.parse((await page.textContent("#data")) ?? "").board;
  await page.locator("#board > svg").click({ position: { x: left + 40 * centers[5][0], y: top + 40 * centers[5][1] } });
  assert.deepEqual([await score(), await news()], ["Steps 0 · best 3", "That cell is on another level."]);
});

test("the help, the aim and a refusal fit the puzzle, and quote no rule", async () => {
  const knight = await open("use knight\ngrid {\nS..\n..G\n}");
  assert.match((await knight.page.textContent("#help")) ?? "", /^Tap the cell to land on/);
  const { page, press, news } = await open("legend { w = floor water }\ngrid { wS.G }\nrules { counter gold = 0; set gold = gold + 1 when gold < 9; forbid to is water and gold < 5; finish when gold > 3 }");
  assert.equal(await page.textContent("#aim"), "Your aim is to reach the goal and end with at least 4 gold.");
  await press("ArrowLeft");
  assert.equal(await news(), "A rule about water and gold forbids that move.");
});

test("a walker that steers has no move for the down arrow", async () => {
  const { press, score, news } = await open("grid { S.G }\nrules { facing right; steer }");
  await press("ArrowDown");
  assert.match(`${await score()} ${await news()}`, /^Steps 0 .* up arrow goes forward/);
});
