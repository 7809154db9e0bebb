// Hints in steps on the site, and the proved fix.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { BROWSERS, RIGHT_JS, changed, check, code, inBrowsers, inspect, keys, load, press, report, texts } = require("./driver.cjs");

const TYPO = fs.readFileSync("examples/typo.py", "utf8");
const THREE_WAYS = changed("flat.js", "way < 4", "way < 3");

const level = (page) => page.$eval("#show", (picker) => picker.value);
const isSeen = (page, selector) => page.$eval("#report", (report, selector) => Boolean(report.querySelector(selector)?.offsetParent), selector);
const canApply = (page) => isSeen(page, "#apply");
const toChange = (page) => page.$$eval(".cm-change", (all) => all.map((one) => Number(one.dataset.number)));

/** From now on, `window.stages` gets each thing that the progress box says. */
const followStages = (page) =>
  page.$eval("#stage", (stage) => {
    window.stages = [];
    new MutationObserver(() => window.stages.push(stage.textContent)).observe(stage, { childList: true });
  });

inBrowsers(BROWSERS, (test, browser) => {
  test("each button gives one more hint, and only the menu is remembered", async (page, site) => {
    await page.goto(site.address);
    assert.equal(await level(page), "line");
    const told = ({ verdict, board, inEditor, toChange }) => [verdict, Boolean(board), inEditor.length > 0, toChange.length > 0];
    assert.deepEqual(told(await check(page, "a.js", THREE_WAYS, "verdict")), ["WA", false, false, false]);
    await inspect(page, `site-verdict-${browser}`);
    const steps = [["Show a board that it fails on", false, false], ["Look for the cause", true, false], ["Look for the line to change", true, true]];
    for (const [button, ...marks] of steps) {
      await press(page, button);
      const found = await report(page);
      assert.deepEqual(told(found), ["WA", true, ...marks], found.text);
      assert.doesNotMatch(found.text, /--show/);
    }
    await page.reload();
    assert.equal(await level(page), "verdict");
  });

  test("the change is shown with no second check, and is applied as one step", async (page, site) => {
    await page.goto(site.address);
    await followStages(page);
    const found = await check(page, "a.js", THREE_WAYS, "line");
    assert.deepEqual([found.toChange, await canApply(page), found.text.includes("way < 4")], [[25], false, false], found.text);
    assert.equal(await page.evaluate(() => window.stages.splice(0).at(-1)), "Looking for the line to change");
    assert.equal(await page.$eval(".cm-change", (line) => line.dataset.note), (await texts(page, "#report .label"))[0]);
    await page.click(".shortcut");
    await inspect(page, `site-line-${browser}`);

    await press(page, "Show the change");
    assert.deepEqual([await texts(page, ".diff mark"), await page.evaluate(() => window.stages), await level(page)], [["3", "4"], [], "line"]);
    await inspect(page, `site-fix-${browser}`);
    await press(page, "Apply");
    assert.deepEqual([await code(page), await toChange(page), await canApply(page)], [RIGHT_JS, [], false]);
    await press(page, "Undo");
    assert.deepEqual([await code(page), await toChange(page), await canApply(page)], [THREE_WAYS, [25], true]);

    await page.focus(".cm-content");
    await page.keyboard.type(" ");
    const edited = await code(page);
    await page.$eval("#apply", (button) => button.click());
    assert.deepEqual([await code(page), await canApply(page)], [edited, false]);
    await keys(page, "Control+z");
    await press(page, "Apply");
    await keys(page, "Control+z");
    assert.equal(await code(page), THREE_WAYS);
    await keys(page, "Control+y");
    assert.deepEqual([await code(page), await toChange(page), await isSeen(page, ".show-lines"), await isSeen(page, "#no-apply")], [RIGHT_JS, [], false, true]);
  });

  test("the cause is shown during the search for a fix, and Stop keeps it", async (page, site) => {
    await page.goto(site.address);
    await load(page, "typo.py", TYPO);
    await page.$eval("#stage", (stage) => {
      const stop = () => {
        if (!stage.textContent.includes("line to change")) return;
        window.shownMeanwhile = document.getElementById("report").textContent;
        document.getElementById("run").click();
      };
      new MutationObserver(stop).observe(stage, { childList: true });
    });
    await press(page, "Check");
    const found = await report(page);
    assert.deepEqual([found.verdict, found.inEditor, found.toChange], ["WA", [33], []], found.text);
    assert.match(await page.evaluate(() => window.shownMeanwhile), /makes a wrong move/);
    assert.match(found.text, /makes a wrong move.*search for a fix was stopped.*Look for the line to change/s);
  });
});

test("what goes wrong with a copy ends no check, and is not held against the learner's own text", async () => {
  const { Lacking, Workshop } = await import("../../web/src/check/workshop.js");
  const lacked = { word: "lacksCatch", line: 1 };
  const runs = { lacks: async () => ({ ending: "lacking", lacked }), throws: () => Promise.reject(new Error("gone")), slow: async () => ({ ending: "exited", elapsed: 9 }) };
  const compiler = { ask: async ({ text }) => (text === "breaks" ? runs.throws() : { wasm: new Uint8Array(1), message: text, remarks: [] }) };
  const workshop = new Workshop([{ run: (_, { input }) => runs[input]() }], compiler);
  const [own, copy] = [await workshop.build({ text: "own", isCopy: false }), await workshop.build({ text: "copy", isCopy: true })];

  for (const input of Object.keys(runs)) await workshop.run({ program: copy.program, input });
  assert.deepEqual([workshop.slowest, workshop.compilation.message], [undefined, "own"]);
  await assert.rejects(workshop.run({ program: own.program, input: "lacks" }), Lacking);
  await assert.rejects(workshop.run({ program: own.program, input: "throws" }), /gone/);
  assert.deepEqual(await workshop.build({ text: "breaks", isCopy: true }), { program: null });
  await assert.rejects(workshop.build({ text: "breaks", isCopy: false }), /gone/);
});
