// "Run on one board", and what is said after AC.
const assert = require("node:assert/strict");
const { BROWSERS, PHONE, RIGHT_JS, cells, changed, check, darken, inBrowsers, inspect, keys, load, press, text, until, untilText } = require("./driver.cjs");

const field = (page, id) => page.$eval(id, (one) => one.value);
const isHidden = (page, id) => page.$eval(id, (one) => one.hidden);

async function ran(page, title) {
  await untilText(page, "#one-report .title", title);
  await until(page, () => document.getElementById("progress").hidden);
  return page.$eval("#one-report", (report) => report.innerText);
}

inBrowsers(BROWSERS, (test, browser) => {
  test("a typed board is run, all output is shown, and the text survives a reload", async (page, site) => {
    await page.goto(site.address);
    await load(page, "main.js", `for (let line = 0; line < 3000; line++) console.error("<b>debug", line);\n${RIGHT_JS}`);
    await page.click("#one-board summary");
    await page.type("#one-text", "2 2 4/0 0 0");
    await press(page, "Run");
    await untilText(page, "#one-misread", "squares up to 20×20");
    await page.type("#one-text", "/0 0 8");
    await page.type("#one-moves", "l x");
    await press(page, "Run");
    await untilText(page, "#one-misread", '"x" is not a move');
    await page.focus("#one-moves");
    await keys(page, "End", "Backspace");
    await press(page, "↓");
    await press(page, "Run");
    assert.match(await ran(page, "Right on this board"), /makes the same board as the rules/);
    assert.equal((await text(page, "#one-report .quotation")).match(/<b>debug \d+/g).length, 3000);
    assert.deepEqual(await cells(page, "#one-report"), [0, 0, 0, 0, 0, 0, 0, 0, 0].with(3, 4).with(6, 8).with(7, 4));

    assert.ok(await isHidden(page, "#one-stale"));
    await press(page, "→");
    assert.ok(!(await isHidden(page, "#one-stale")));
    await page.reload();
    assert.deepEqual([await field(page, "#one-text"), await field(page, "#one-moves")], ["2 2 4/0 0 0/0 0 8", "l DR"]);
  });

  test("a counterexample is played by the learner's own code, beside the rules", async (page, site) => {
    await page.goto(site.address);
    const { board } = await check(page, "main.js", changed("flat.js", "*= 2", "*= 4"), "board");
    assert.equal(await field(page, "#one-text"), board);
    await page.$eval("#one-text", (box) => Object.assign(box, { value: "4 4/0 0" }).dispatchEvent(new Event("input")));
    await press(page, "Run my code on it");
    assert.match(await ran(page, "WA"), /The boards first differ after move 1/);
    assert.notDeepEqual(await cells(page, "#one-report", 1), await cells(page, "#one-report", 2));
    await inspect(page, `${browser}-one-board`);
    await page.setViewport(PHONE);
    if (browser === "chrome") await darken(page);
    await page.click("#locale");
    await untilText(page, "#one-report", "보드가 처음 달라집니다");
    await inspect(page, `${browser}-one-board-phone`);
    await page.click("#one-misread button");
    assert.equal(await field(page, "#one-text"), "4 4/0 0");
  });

  test("what an endless loop printed before it is still shown", async (page, site) => {
    await page.goto(site.address);
    await load(page, "main.js", 'console.log("before"); console.error("the loop"); for (;;);');
    await page.click("#one-board summary");
    await page.type("#one-text", "2 2/0 0");
    await press(page, "Run");
    assert.match(await ran(page, "TLE"), /printed\s+before[^]*standard error[^]*the loop/);
  });

  test("an accepted program is told its moves, and the next problem", async (page, site) => {
    await page.goto(site.address);
    const found = await check(page, "main.js", RIGHT_JS);
    assert.equal(found.verdict, "AC");
    assert.match(found.text, /Your program\s+1,364[^]*choose 10 moves/);
  });
});
