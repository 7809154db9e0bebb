// The site's main paths in WebKit. Its driver has too little for the other tests.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { RIGHT_JS, SCREENSHOTS, changed, check, code, gets, keys, serve, text, untilText } = require("./driver.cjs");
const { openWebKit } = require("./webkit.cjs");

const inWebKit = (title, steps) =>
  test(title, async (context) => {
    const [site, page] = [await serve(), await openWebKit()];
    context.after(() => (site.close(), page.close()));
    await page.goto(site.address);
    await steps(page, site);
  });

inWebKit("Python is judged, and its marked line can be edited", async (page) => {
  const source = fs.readFileSync("examples/typo.py", "utf8");
  const { verdict, inEditor: [number] } = await check(page, "typo.py", source);
  assert.deepEqual([verdict, number], ["WA", 33]);
  await page.click(".show-lines");
  await keys(page, "End", "Backspace");
  await page.keyboard.type("]");
  await keys(page, "Enter");
  await page.keyboard.type("pass");
  fs.mkdirSync(SCREENSHOTS, { recursive: true });
  fs.writeFileSync(`${SCREENSHOTS}/site-webkit.png`, await page.screenshot());
  const lines = source.split("\n");
  lines.splice(number, 0, lines[number - 1].replace(/\S.*/, "pass"));
  await page.reload();
  assert.equal(await code(page), lines.join("\n"));
});

inWebKit("JavaScript is judged, and its errors have their lines", async (page) => {
  await gets(page, "a.js", RIGHT_JS, "AC");
  for (const [source, verdict] of [["\nnull.a;", "RTE"], ["\n}\n\n1;", "CE"], ["\nlet 1a;\n", "CE"], ['\nrequire("vm");', "Not judged"]]) {
    assert.deepEqual((await gets(page, "a.js", source, verdict)).inEditor, [2], source);
  }
  await gets(page, "a.js", "for (;;);", "TLE");
});

inWebKit("C is judged, with the compiler's checks", async (page) => {
  await gets(page, "a.c", changed("restore.c", "", ""), "AC");
  await gets(page, "a.c", `int spare[2][9], *row = spare[1];\n${changed("restore.c", "search(0);", "row[n + 8] = 0; search(0);")}`, "RTE");
});

inWebKit("boards are solved with no network", async (page, site) => {
  await untilText(page, "#offline", "Solve a board");
  site.isDown = true;
  await page.goto(`${site.address}#solve?k=5&board=2,2/4,8`);
  await page.reload();
  await untilText(page, "#answer dd", "16");
  assert.match(await text(page, "#replay .moves"), /[LR]/);
});
