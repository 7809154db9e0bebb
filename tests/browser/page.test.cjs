// The page that --html writes, opened as a file.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { BROWSERS, LAPTOP, PHONE, SCREENSHOTS, cells, darken, inBrowsers, inspect, isInView, press, run, text, texts, untilText } = require("./driver.cjs");

const SOLVER = `'${process.env.SLIDE2048}'`;
const checking = (command) => ["check", "-c", command, "--no-save"];

/** Writes a page and opens it. It may ask for no other file. */
async function open(page, name, args, input) {
  const file = path.join(SCREENSHOTS, `${name}.html`);
  fs.rmSync(file, { force: true });
  run([...(args.includes("ko") ? [] : ["--locale", "en"]), ...args, "--html", file], input);
  await page.goto(pathToFileURL(file).href);
  assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").length), 0);
}

inBrowsers(BROWSERS, (test, browser) => {
  test("keys and buttons step through the boards that the engine made", async (page) => {
    await open(page, "play", ["play", "LLU"], "2 2 4/0 0 0/8 0 0");
    assert.deepEqual(await cells(page), [2, 2, 4, 0, 0, 0, 8, 0, 0]);
    const sliding = await page.evaluate(() => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return document.getAnimations().length;
    });
    assert.equal(sliding, 4);
    assert.deepEqual(await cells(page), [4, 4, 0, 0, 0, 0, 8, 0, 0]);
    assert.deepEqual([await texts(page, ".merged"), await texts(page, ".largest")], [["4"], ["8"]]);
    for (const key of ["End", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    assert.deepEqual(await cells(page), [8, 0, 0, 0, 0, 0, 8, 0, 0]);
    await press(page, "To the start");
    await press(page, "Next");
    await page.keyboard.press(" ");
    await untilText(page, ".status", "Move 3: U (up)");
    assert.deepEqual(await cells(page), [16, 0, 0, 0, 0, 0, 0, 0, 0]);
    await inspect(page, `play-${browser}`);
  });

  test("a wrong move is shown with its line", async (page) => {
    await open(page, "watched", ["check", "examples/typo.py", "--no-save", "--show=cause"]);
    assert.deepEqual([(await page.$$(".pictures .board")).length, (await page.$$(".pictures .differs")).length], [3, 2]);
    assert.equal(await text(page, ".marked[data-number='33'] mark"), "moved[size - 1 - row][row] = tiles[row]");
    await inspect(page, `watched-${browser}`);
  });

  test("a group's table opens each report, and Back returns to it", async (page) => {
    const folder = path.join(SCREENSHOTS, "study");
    const name = "김철수 <b>#1%.py";
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, name), "print(");
    fs.writeFileSync(path.join(folder, "lee.kt"), "");
    await open(page, "group", ["check", folder]);
    assert.deepEqual([await texts(page, "tbody th"), await texts(page, "tbody a")], [["lee.kt", name], [name]]);
    await inspect(page, `group-${browser}`);
    await press(page, name);
    await untilText(page, "h1", "Compile error");
    assert.equal(await page.$("b"), null);
    await page.evaluate(() => history.back());
    await untilText(page, "h1", "0 of 2 accepted, 1 not judged");
    await page.setViewport(PHONE);
    await inspect(page, `group-phone-${browser}`);
    await press(page, name);
    await press(page, "← All results");
    await untilText(page, "a:focus", name);
  });

  test("the program's name and output stay text", async (page) => {
    const markup = "</script><img src=x onerror=alert(1)><!--";
    await open(page, "markup", checking(`echo '${markup}'`));
    assert.equal(await page.$("img"), null);
    assert.equal((await text(page, "main")).split(markup).length, 3);
  });
});

inBrowsers(["chrome"], (test) => {
  test("with reduced motion nothing is animated", async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await open(page, "still", [], "2 2 4");
    await page.evaluate(() => (Element.prototype.animate = null));
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await cells(page), [4, 4, 0]);
  });

  test("a board that needs no move says so, and has no dead buttons", async (page) => {
    await open(page, "single", [], "1\n1024");
    assert.deepEqual([await cells(page), await page.$(".player")], [[1024], null]);
    assert.match(await text(page, "main"), /No move/);
    await inspect(page, "single");
  });

  test("20×20 can be read on a phone, and played on a laptop without scrolling", async (page) => {
    const board = run(["gen", "--size", "20"]);
    await open(page, "large", ["-k", "10"], board);
    assert.ok(await isInView(page, ".play"));
    await page.keyboard.press("End");
    assert.equal(Math.max(...(await cells(page))), Number(run(["-k", "10"], board)));
    await inspect(page, "large");
    await Promise.all([page.setViewport(PHONE), darken(page)]);
    await untilText(page, ".columns-shown", "of 20");
    await page.$eval(".window", (board) => board.scrollTo(9999, 0));
    await untilText(page, ".columns-shown", "–20 of 20");
    await inspect(page, "large-phone-dark");
  });

  test("on a phone, the shortcut of a crash leads to its line, however deep that is", async (page) => {
    const file = path.join(SCREENSHOTS, "deep.py");
    const blocks = Array.from({ length: 12 }, (_, depth) => `${"    ".repeat(depth)}if True:\n`);
    fs.writeFileSync(file, `${blocks.join("")}${"    ".repeat(12)}print(a_name_that_nothing_in_this_program_has_been_given)\n`);
    await page.setViewport(PHONE);
    await open(page, "deep", ["check", file, "--no-save", "--show=cause"]);
    await page.click(".shortcut");
    assert.deepEqual([await isInView(page, ".marked mark"), await isInView(page, ".label")], [true, true]);
    assert.ok(await page.$eval(".listing", (listing) => listing.scrollWidth <= listing.clientWidth));
    await inspect(page, "deep");
  });

  test("a word of code is set as code, with no backticks", async (page) => {
    await open(page, "constant", checking("echo 2"));
    assert.deepEqual([await texts(page, "code"), (await text(page, "main")).includes("`")], [["global", "return"], false]);
  });

  test("the keys drive the board that is in view", async (page) => {
    await open(page, "many", ["-k", "7"], "2 2/0 0 => 8\n\n".repeat(51));
    assert.match(await text(page, ".subtitle"), /50/);
    assert.match(await text(page, "section:first-of-type .figures"), /K.*7/);
    assert.match(await text(page, "section:first-of-type .warning"), /8.*wrong/);
    await page.$eval("section:nth-of-type(9) .player", (player) => player.scrollIntoView({ block: "center" }));
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await cells(page, "", 0), await cells(page, "", 8)], [[2, 2, 0, 0], [4, 0, 0, 0]]);
  });

  test("a long list of moves follows the current one", async (page) => {
    await open(page, "long", ["play", "LURD".repeat(50)], "2 0/0 0");
    await page.keyboard.press("End");
    assert.ok(await isInView(page, ".moves [aria-current]"));
  });

  test("a check opens where the program and the rules differ, with the board to copy", async (page) => {
    await open(page, "check", checking("python3 examples/wrong.py"));
    const compared = (index) => cells(page, ".compares", index);
    assert.match(await text(page, ".compares .status"), /They differ here/);
    assert.equal(new Set([await compared(0), await compared(1), await compared(2)].map(String)).size, 3);
    assert.equal((await page.$$(".compares .legend .sample")).length, 3);
    await inspect(page, "check");
    await page.$eval(".compares", (player) => player.scrollIntoView());
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await compared(1), await compared(2)], [await compared(0), await compared(0)]);
    assert.equal(await page.$(".differs"), null);
    await page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)));
    await press(page, "Copy the board");
    await untilText(page, "button", "Copied");
    assert.equal(run([], await page.evaluate(() => window.copied)), "8\n");
  });

  test("a tile that is not counted is on the board under the sentence", async (page) => {
    await open(page, "tile-cap", checking(`${SOLVER} | awk '{ print ($1 > 2048 ? 2048 : $1) }'`));
    assert.match(await text(page, ".finding"), /the 4096 that is there/);
    assert.deepEqual(await texts(page, ".finding .largest"), ["4096"]);
    await inspect(page, "tile-cap");
  });

  test("a move that is never made, in Korean, on a phone in the dark", async (page) => {
    await Promise.all([page.setViewport(PHONE), darken(page)]);
    await open(page, "check-korean", ["--locale", "ko", ...checking(`${SOLVER} -k 3`)]);
    assert.match(await text(page, "figure.ended"), /시도하지 않음/);
    assert.match(await text(page, ".finding .heading"), /이동 횟수 부족/);
    await inspect(page, "check-korean");
    await page.setViewport(LAPTOP);
    await inspect(page, "check-korean-laptop");
  });
});
