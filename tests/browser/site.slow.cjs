// How the site looks, on each kind of screen.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { LAPTOP, PHONE, check, code, darken, inBrowsers, inspect, text } = require("./driver.cjs");

inBrowsers(["chrome"], (test) => {
  test("a marked line is edited, and both views are seen on a laptop and a phone, light and dark, in both languages", async (page, site) => {
    await page.goto(site.address);
    const source = fs.readFileSync("examples/typo.py", "utf8");
    const [number] = (await check(page, "typo.py", source)).inEditor;
    await page.click(".cm-fault");
    await page.keyboard.press("End");
    await page.keyboard.type("\npass");
    assert.equal(await code(page), source.split("\n").toSpliced(number, 0, `${" ".repeat(12)}pass`).join("\n"));
    for (const view of ["check", "solve"]) {
      await page.click(`#to-${view}`);
      await page.waitForSelector(`#${view} .player`, { visible: true });
      for (const locale of ["en", "ko"]) {
        assert.equal(/[가-힣]/.test(await text(page, `#${view} dt`)), locale === "ko");
        for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
          await page.setViewport(viewport);
          for (const scheme of ["light", "dark"]) {
            await darken(page, scheme === "dark");
            await inspect(page, `site-${view}-${locale}-${device}-${scheme}`);
          }
        }
        await page.click("#locale");
      }
    }
  });
});
