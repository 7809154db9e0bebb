// A proved fix on the site, in a language that must be compiled for each try.
const assert = require("node:assert/strict");
const { PHONE, changed, check, darken, inBrowsers, inspect, press, report, text, texts, until, untilText } = require("./driver.cjs");

inBrowsers(["chrome"], (test) => {
  test("a fix in C is proved, shown at once if that was chosen, and accepted once it is applied", async (page, site) => {
    await page.goto(site.address);
    const found = await check(page, "a.c", changed("restore.c", "depth == 5", "depth == 4"), "fix");
    assert.deepEqual([found.verdict, await texts(page, ".diff mark")], ["WA", ["4", "5"]], found.text);
    await Promise.all([page.click("#locale"), darken(page), page.setViewport(PHONE)]);
    await untilText(page, "#report", "번째 줄을 고치세요");
    await inspect(page, "site-fix-ko-phone-dark");
    await press(page, "내 코드에 적용");
    await press(page, "채점하기");
    await until(page, () => !document.querySelector(".diff"));
    assert.equal((await report(page)).verdict, "AC", await text(page, "#report"));
  });
});
