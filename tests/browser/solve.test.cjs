// The site's view "Solve a board".
const assert = require("node:assert/strict");
const { setTimeout: pause } = require("node:timers/promises");
const { BROWSERS, PHONE, cells, inBrowsers, inspect, isInView, keys, press, run, text, texts, until, untilText } = require("./driver.cjs");

const SEVERAL = "Mine\n2\n2 2\n0 0\n=> 4\nint a[2][2] = {{4, 4}, {8, 0}}; // mine\n\n[[[2, 0], [0, 2]], [[8, 8], [0, 0]]]";

const typed = (page) => page.$eval("#board-text", (field) => field.value);

async function typeOver(page, value) {
  await page.click("#board-text");
  await keys(page, "Control+a");
  await page.keyboard.type(value);
}

const type = (page, selector, value) =>
  page.$eval(selector, (field, value) => {
    document.getElementById("answer").replaceChildren();
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }, value);

/** The largest tile, K, and the moves. */
async function answer(page) {
  await page.waitForSelector("#answer .figures");
  const [largest, allowed] = await texts(page, "#answer dd");
  return [largest, allowed, (await texts(page, "#replay .moves button")).map((move) => move.at(-1)).join("")];
}

async function open(page, site, link) {
  await page.goto(`${site.address}#solve?${link}`);
  return answer(page);
}

inBrowsers(BROWSERS, (test, browser) => {
  test("boards in the reader's forms get the command's answer and moves", async (page, site) => {
    await open(page, site, "k=10&board=2");
    const forms = ["3\r\n2 2 2\r\n4 4 4\r\n8 8 8\r\n", "[[4, 0, 2], [0, 4, 0], [0, 4, 2]]", "2 2 4 8", "[[2], [2], [4]]", "{{2,2},{4,8}}", run(["gen", "--size", "20"])];
    for (const board of forms) {
      await type(page, "#board-text", board);
      const { largest, moves } = JSON.parse(run(["-k", "10", "--json"], board));
      const wanted = [String(largest), "10", moves];
      assert.deepEqual(await answer(page), wanted, board);
      await page.reload();
      assert.deepEqual(await answer(page), wanted, page.url());
    }
    await inspect(page, `solve-large-${browser}`);
  });

  test("a link holds the board and K", async (page, site) => {
    assert.deepEqual(await open(page, site, "k=1&board=2,2,4/0,0,0"), ["4", "1", ""]);
    await press(page, "unlimited");
    await untilText(page, "#answer", "unlimited");
    assert.equal(new URL(page.url()).hash, "#solve?k=unlimited&board=2,2,4/0,0,0");
    await page.reload();
    assert.deepEqual(await answer(page), ["8", "unlimited", "LL"]);
  });

  test("bad input names its place, and leaves no old answer", async (page, site) => {
    await open(page, site, "k=5&board=2,2");
    await type(page, "#board-text", "2\n2 2\n4 6");
    await untilText(page, "#misread", "line 3");
    assert.deepEqual([await text(page, "#misread mark"), await page.$("#replay .board")], ["6", null]);
    await inspect(page, `solve-error-${browser}`);
    await type(page, "#board-text", "2 2/4 8 => 8");
    await untilText(page, "#answer .warning", "wrong");
    await type(page, "#moves", "1001");
    await untilText(page, "#link-note", "0 to 1000");
    assert.equal(await page.$("#replay .board"), null);
    await page.goto(`${site.address}#solve?k=5&board=2,2/2,<img>`);
    await untilText(page, "#misread", "<img");
    assert.equal(await page.$("#solve img"), null);
  });

  test("cells can be edited", async (page, site) => {
    await open(page, site, "k=5&board=2,0/0,0");
    await page.click("#larger");
    await page.click("#cells input");
    await page.keyboard.type("64 64");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("128");
    await untilText(page, "#answer dd", "256");
    assert.equal(await page.$eval("#board-text", (field) => field.value), "3\n64 64 0\n0 128 0\n0 0 0");
    for (const button of ["#smaller", "#smaller", "#larger"]) await page.click(button);
    assert.equal(await page.$eval("#board-text", (field) => field.value), "2\n64 64\n0 128");
    await page.click("#cells input");
    await page.keyboard.type("3");
    await untilText(page, "#cell-note", "3 is not a tile");
    assert.equal(await page.$("#answer .figures"), null);
  });

  test("moves are played by keys and by swipes", async (page, site) => {
    await page.setViewport(PHONE);
    await open(page, site, "k=2&board=2,2/0,4");
    await press(page, "Play it yourself");
    await until(page, () => document.activeElement === document.body);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await cells(page, "#trying"), [0, 4, 0, 4]);
    const board = await page.$("#trying .window");
    await board.scrollIntoView();
    const { x, y } = await board.boundingBox();
    const finger = await page.touchscreen.touchStart(x + 20, y + 20);
    await finger.move(x + 25, y + 90);
    await finger.end();
    await untilText(page, "#trying .status", "You made the largest");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await cells(page, "#trying"), [0, 0, 0, 8]);
    await inspect(page, `solve-trying-${browser}`);
  });

  test("a long search can be stopped, and then shows its moves and claims nothing", async (page, site) => {
    await page.setViewport(PHONE);
    await open(page, site, "k=30&board=2");
    const board = run(["gen", "--size", "20"]);
    await type(page, "#board-text", board);
    await untilText(page, "#search-state", "Searching");
    assert.deepEqual([await isInView(page, "#stop-search"), await isInView(page, "#to-check")], [true, true]);
    await untilText(page, "#cells .columns-shown", "of 20");
    await press(page, "Check my code");
    await until(page, () => !document.getElementById("check").hidden);
    while (browser === "chrome" && page.workers().length > 0) await pause(50);
    await press(page, "Solve a board");
    await press(page, "Stop");
    assert.match(await text(page, "#answer"), /not proven/);
    const [largest, , moves] = await answer(page);
    assert.equal(Math.max(...run(["play", moves], board).match(/\d+/g).map(Number)), Number(largest));
    await inspect(page, `solve-stopped-${browser}`);
  });

  test("nothing replaces the text: not Back, a reload, a link or an edit of one board", async (page, site) => {
    await open(page, site, "k=5&board=2");
    await typeOver(page, SEVERAL);
    await untilText(page, "#which", "Board 4 of 4");
    await page.select("#which", "1");
    await press(page, "Check my code");
    await page.evaluate(() => history.back());
    await page.waitForSelector("#answer .figures", { visible: true });
    await page.reload();
    assert.deepEqual([(await answer(page))[0], await typed(page)], ["16", SEVERAL]);

    await page.click("#cells input:nth-child(2)");
    await page.keyboard.type("32");
    assert.equal(await typed(page), SEVERAL.replace("{4, 4}", "{4, 32}"));
    await page.click("#larger");
    assert.equal(await typed(page), SEVERAL.replace(/int.*/, "3 // mine\n4 32 0\n8 0 0\n0 0 0"));
    await press(page, "Undo");
    await keys(page, "Control+z");
    assert.equal(await typed(page), SEVERAL);
    await page.select("#which", "2");
    await page.click("#smaller");
    assert.equal(await typed(page), `${SEVERAL}\n\n#5\n1\n2`);
    await keys(page, "Control+z");

    await page.evaluate(() => (location.hash = "#solve?k=1&board=64,64"));
    await untilText(page, "#misread", "Undo brings");
    await page.evaluate(() => history.back());
    await untilText(page, "#which", "Board 4 of 4");
    assert.deepEqual([await typed(page), await page.$eval("#moves", (field) => field.value)], [SEVERAL, "5"]);
  });

  test("a text with a typo stays, and no board stands in for it", async (page, site) => {
    await open(page, site, "k=5&board=2,2");
    await typeOver(page, "2 2/4 O");
    await untilText(page, "#misread", "'O'");
    await page.click("#larger");
    await press(page, "Check my code");
    await page.evaluate(() => history.back());
    await page.waitForSelector("#board-text", { visible: true });
    await page.reload();
    await untilText(page, "#misread", "'O'");
    assert.deepEqual([await typed(page), await page.$("#cells input"), new URL(page.url()).hash], ["2 2/4 O", null, "#solve"]);
  });

  test("the menu lists every board, and a link has the board as it is now", async (page, site) => {
    await open(page, site, "k=5&board=2,2");
    await page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)));
    await page.click("#cells input");
    await page.keyboard.type("8");
    await page.$eval("#link", (button) => button.click());
    assert.match(await page.evaluate(() => window.copied), /board=8,2$/);
    await type(page, "#board-text", "1\n2\n".repeat(1200));
    await untilText(page, "#which", "Board 1200 of 1200");
  });
});
