// Checks on the site that wait for a limit to pass, which takes minutes in all.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { setTimeout: pause } = require("node:timers/promises");
const { BROWSERS, NO_MOVE_PY, RIGHT_JS, changed, check, gets, inBrowsers, load, press, report, untilText } = require("./driver.cjs");

/** Stops or continues every process of the browser, as a laptop that sleeps does. */
const signal = (page, name) => execFileSync("sh", ["-c", `kill -${name} -${page.browser().process().pid}`]);

inBrowsers(BROWSERS, (test, browser) => {
  test("Python that never ends, floods or fills the memory", async (page, site) => {
    await page.goto(site.address);
    await gets(page, "a.py", "while True:\n    pass\n", "TLE", /this loop did not end/);
    await gets(page, "a.py", "while True:\n    print('2' * 1000)\n", "OLE");
    await gets(page, "a.py", "all = []\nwhile True:\n    all.append([0] * 10**7)\n", "MLE");
    const endless = "import sys\nsys.setrecursionlimit(10**6)\ndef f(depth):\n    return f(depth)\nf(0)\n";
    assert.deepEqual((await gets(page, "a.py", endless, "RTE")).marked, [4]);
    await gets(page, "a.py", "def f(depth):\n    return max(map(f, [depth]))\nimport sys\nsys.setrecursionlimit(10**6)\nf(0)\n", "RTE");
    await gets(page, "a.py", NO_MOVE_PY, "WA", /no move/);
  });

  test("JavaScript and C that never end or flood", async (page, site) => {
    await page.goto(site.address);
    await gets(page, "a.js", "for (;;);", "TLE");
    await gets(page, "a.js", "for (;;) try { console.log('2'.repeat(1000)); } catch {}", "OLE");
    await gets(page, "a.js", RIGHT_JS, "AC", /slowest test took.*memory was not measured/);
    await gets(page, "a.c", "int main(void) { for (;;); }", "TLE");
    await gets(page, "a.c", '#include <stdio.h>\nint main(void) { for (;;) puts("22222222222222222222"); }', "OLE");
    await gets(page, "a.c", '#include <stdio.h>\nint main(void) { puts("0"); }', "WA");
  });

  test("a browser that is held up for longer than the limit gives no TLE", async (page, site) => {
    await page.goto(site.address);
    await load(page, "a.js", `if (require("fs").readFileSync(0, "utf8") === "1\\n2\\n") for (const end = Date.now() + 1000; Date.now() < end; );\n${RIGHT_JS}`);
    await press(page, "Check");
    await untilText(page, "#stage", "Testing");
    signal(page, "STOP");
    await pause(12_000);
    signal(page, "CONT");
    assert.equal((await report(page)).verdict, "AC");
  });

  test("a sandbox that the browser ends, as it starts or between checks, is made again", async (page, site) => {
    await page.goto(site.address);
    await page.evaluate(() => {
      const observer = new MutationObserver(() => {
        const frame = document.querySelector("iframe");
        if (frame) observer.disconnect();
        frame?.remove();
      });
      observer.observe(document.body, { childList: true });
    });
    await gets(page, "a.js", RIGHT_JS, "AC");
    await page.$eval("iframe", (frame) => frame.remove());
    await gets(page, "a.js", "console.log(0);", "WA");
  });

  if (browser !== "chrome") return;
  test("JavaScript that fills the memory", async (page, site) => {
    await page.goto(site.address);
    const { verdict } = await check(page, "a.js", "for (const all = []; ; ) all.push(Array(1e6).fill(0.5));");
    assert.match(verdict, /MLE|TLE/);
    await gets(page, "a.js", RIGHT_JS, "AC");
  });

  test("a search that is too slow for ten moves is not said to have the cuts", async (page, site) => {
    await page.goto(site.address);
    await press(page, "10 moves · 12094");
    const source = changed("flat.js", "search(start, 5)", "search(start, 10)");
    const { text } = await gets(page, "flat.js", source, "TLE", /too slow for ten moves[^]*ten-moves\.md/);
    assert.doesNotMatch(text, /seems to have|both cuts/);
  });
});
