// Programs that misbehave on the site.
const assert = require("node:assert/strict");
const { BROWSERS, NO_MOVE_PY, RIGHT_JS, changed, gets, inBrowsers, load, press, report, stop, until, untilText } = require("./driver.cjs");

inBrowsers(BROWSERS, (test, browser) => {
  test("nothing carries over from one run to the next", async (page, site) => {
    await page.goto(site.address);
    const python = "import builtins, math, os\nassert not (hasattr(builtins, 'x') or hasattr(math, 'x') or os.path.exists('/tmp/x') or 'X' in os.environ)\n" +
      "builtins.x = math.x = os.environ['X'] = '1'\nopen('/tmp/x', 'w').close()\n";
    await gets(page, "a.py", python + NO_MOVE_PY, "WA", /no move/);
    await gets(page, "a.js", `if (globalThis.x || Math.x) throw 1;\nglobalThis.x = Math.x = 1;\n${RIGHT_JS}`, "AC");
  });

  test("a program reaches neither the page nor the network, and its output stays text", async (page, site) => {
    await page.goto(site.address);
    const markup = "<img src=x onerror=alert(1)>";
    const source = `
      const ways = [() => fetch("${site.address}leak"), () => importScripts("${site.address}leak"), () => import("${site.address}leak"),
        () => document.title, () => localStorage.length, () => caches.keys(), () => indexedDB.open("x")];
      const alive = setTimeout(() => {}, 1e9);
      Promise.allSettled(ways.map(async (way) => way())).then((results) => {
        console.log(results.filter(({ status }) => status === "rejected").length, "refused ${markup}");
        clearTimeout(alive);
      });`;
    const { text } = await gets(page, "a.js", source, "WA");
    assert.ok(text.includes(`7 refused ${markup}`), text);
    assert.deepEqual([await page.$("#report img"), site.requests.filter((request) => request.includes("leak"))], [null, []]);
  });

  test("Stop ends a check at once, and says how far it came", async (page, site) => {
    await page.goto(site.address);
    await load(page, "a.py", changed("flags.py", "print(best)", "while size > 1:\n    pass\nprint(best)"));
    await press(page, "Check");
    await untilText(page, "#stage", "Testing");
    await until(page, () => document.getElementById("meter").value > 0);
    await stop(page);
    assert.match((await report(page)).text, /[1-9]\d* of \d+ tests passed/);
    await gets(page, "a.py", NO_MOVE_PY, "WA");
  });

  if (browser !== "chrome") return;
  test("a check goes on in a hidden tab", async (page, site) => {
    await page.goto(site.address);
    await load(page, "a.js", RIGHT_JS);
    await press(page, "Check");
    await (await page.browserContext().newPage()).bringToFront();
    assert.equal((await report(page)).verdict, "AC");
    assert.equal(await page.evaluate(() => document.visibilityState), "hidden");
  });
});
