// The statement beside the editor, and the starters.
const assert = require("node:assert/strict");
const {
  BROWSERS, LAPTOP, PHONE, code, darken, inBrowsers, inspect, isInView, keys, language, paste, press, report, run, text, texts, untilText,
} = require("./driver.cjs");

const isOpen = (page) => page.$eval("#statement", (box) => box.open);
const words = (text) => text.trim().split(/\s+/).join(" ");

/** The page adds a note of its own, and the command the next step. */
async function assertSaysWhatTheCommandSays(page, moves, locale) {
  const shown = words((await texts(page, "#statement-body :is(p:not(.note), h2, th, td, pre)")).join(" "));
  const [title, ...parts] = run(["problem", "-k", moves, "--locale", locale]).split("\n\n");
  assert.equal(shown, words(parts.slice(0, -1).join(" ")));
  assert.ok((await text(page, "#statement-title")).endsWith(title));
}

inBrowsers(BROWSERS, (test, browser) => {
  test("the statement follows the moves and the language, with no runtime and no network", async (page, site) => {
    // The page then fetches nothing before it is needed.
    await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await page.goto(site.address);
    await untilText(page, "#offline", "offline");
    site.isDown = true;
    await page.reload();
    assert.ok((await isInView(page, "#statement-body p")) && (await isInView(page, "#editor")));
    await assertSaysWhatTheCommandSays(page, "5", "en");
    await press(page, "10 moves · 12094");
    await assertSaysWhatTheCommandSays(page, "10", "en");
    await page.click("#locale");
    await assertSaysWhatTheCommandSays(page, "10", "ko");
    assert.deepEqual(site.requests.filter((request) => request.includes("/runtimes/")), []);
  });

  test("each language has the command's starter, and Undo brings the learner's code back", async (page, site) => {
    await page.goto(site.address);
    await page.click("#locale");
    const mine = "console.log('mine');";
    await paste(page, mine);
    for (const name of ["python", "c", "cpp", "java", "javascript"]) {
      await page.select("#language", name);
      assert.equal(await code(page), mine);
      await press(page, "시작 코드");
      assert.deepEqual([await code(page), await language(page)], [run(["problem", "--starter", name, "--locale", "ko"]), name]);
      await press(page, "되돌리기");
      assert.deepEqual([await code(page), await language(page)], [mine, "javascript"]);
    }
    await press(page, "시작 코드");
    await page.reload();
    await page.select("#earlier", (await texts(page, "#earlier option"))[1]);
    assert.equal(await code(page), mine);
  });

  test("on a phone it is folded above the editor, and a report leaves it within reach", async (page, site) => {
    await page.setViewport(PHONE);
    await page.goto(site.address);
    assert.deepEqual([await isOpen(page), await isInView(page, "#statement-title"), await isInView(page, "#editor")], [false, true, true]);
    await page.click("#statement-title");
    await page.select("#language", "javascript");
    await page.select("#show", "cause");
    await press(page, "Starter code");
    await press(page, "Check");
    assert.match((await report(page)).text, /^WA.*Your program prints no answer/s);
    assert.deepEqual([await isOpen(page), await isInView(page, "#report .title")], [false, true]);
    await page.focus("#statement-title");
    await keys(page, "Enter");
    assert.ok(await isOpen(page));
    await inspect(page, `statement-phone-${browser}`);
    await page.setViewport(LAPTOP);
    if (browser === "chrome") await darken(page);
    await inspect(page, `statement-laptop-${browser}`);
  });
});
