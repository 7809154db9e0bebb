// The site round a check: what it loads, what it keeps, and how it looks.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { gzipSync } = require("node:zlib");
const { BROWSERS, check, code, inBrowsers, inspect, isInView, language, launch, load, paste, press, report, serve, text, untilText } = require("./driver.cjs");

const asksForCompiler = (site) => site.requests.some((request) => request.includes("/clang/"));

inBrowsers(BROWSERS, (test, browser) => {
  test("before any runtime, at most 500 KB are loaded", async (page, site) => {
    await page.goto(site.address);
    await untilText(page, "#offline", "offline");
    const files = new Set(site.requests.map((request) => request.replace(new URL(site.address).pathname, "") || "index.html"));
    const sizes = [...files].filter((file) => !file.startsWith("runtimes/")).map((file) => gzipSync(fs.readFileSync(`target/web/${file}`)).length);
    assert.ok(sizes.length >= 5 && sizes.reduce((sum, size) => sum + size) <= 500_000, String(sizes));
    await inspect(page, `site-empty-${browser}`);
  });

  test("after one visit it works with no network", async (page, site) => {
    await page.goto(site.address);
    await untilText(page, "#offline", "Python, JavaScript");
    site.isDown = true;
    await page.reload();
    await press(page, "Try an example");
    await press(page, "Check");
    assert.equal((await report(page)).verdict, "WA");
    await inspect(page, `site-report-${browser}`);
    assert.match((await check(page, "a.c", "int main() {}")).text, /could not be downloaded/);
    await press(page, "Solve a board");
    await page.waitForSelector("#answer .figures");
  });

  test("pasted code chooses its language, and survives a reload", async (page, site) => {
    await page.goto(site.address);
    const source = "#include <vector>\nint main() {} // 가나다";
    await paste(page, source);
    await press(page, "10 moves · 12094");
    await page.reload();
    assert.deepEqual([await code(page), await language(page), await page.$eval("#problem :checked", (one) => one.value)], [source, "cpp", "10"]);
    await untilText(page, "#size-note", " MB");
    assert.match(await text(page, "#differences"), /clang.*32 bits/);
    await untilText(page, "#offline", "Python, JavaScript");
    assert.ok(!asksForCompiler(site));
    await press(page, "Try an example");
    await press(page, "Undo");
    assert.deepEqual([await code(page), await language(page)], [source, "cpp"]);
  });

  test("code from a blog finds its language, and what came with it is marked", async (page, site) => {
    await page.goto(site.address);
    await paste(page, "1\u00a0#include\u00a0<vector>\n2\n3\u00a0int main() {}");
    assert.equal(await language(page), "cpp");
    await load(page, "a.py", "");
    await paste(page, "```js\nconst\u00a0fs =\nrequire(“fs”);\n```");
    await press(page, "Check");
    const found = await report(page);
    assert.deepEqual([await language(page), found.verdict, found.inEditor], ["javascript", "RTE", [1, 3]], found.text);
    assert.match(found.text, /Line 1 is a Markdown fence.*Line 3 has a curly quote/s);
    await inspect(page, `site-pasted-${browser}`);
  });

  test("files are read as they are saved, or refused with the reason", async (page, site) => {
    await page.goto(site.address);
    const source = "# 가\r\nprint(2)";
    for (const bytes of [Buffer.from("# \xb0\xa1\r\nprint(2)", "latin1"), Buffer.from(`\ufeff${source}`, "utf16le"), Buffer.from(`\ufeff${source}`)]) {
      await load(page, "a.js", "1");
      await load(page, "풀이.PY", bytes);
      assert.deepEqual([await code(page), await language(page)], ["# 가\nprint(2)", "python"]);
    }
    await load(page, "<b>.exe", "MZ");
    assert.match(await text(page, "#editor-note"), /<b>.exe was not opened/);
    await paste(page, "#".repeat(2 << 20));
    assert.match(await text(page, "#editor-note"), /at most 1 MiB/);
    assert.equal(await code(page), "# 가\nprint(2)");
  });

  test("a file that cannot be opened without the network leaves the code alone, and opens later", async (page, site) => {
    // The page then fetches nothing before it is needed.
    await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await page.goto(site.address);
    await paste(page, "print(1)");
    await untilText(page, "#offline", "offline");
    site.isDown = true;
    await load(page, "a.py", "print(2)");
    assert.match(await text(page, "#editor-note"), /a.py was not opened.*network/);
    assert.equal(await code(page), "print(1)");
    site.isDown = false;
    await load(page, "a.py", "print(2)");
    assert.equal(await code(page), "print(2)");
  });

  test("Java users are told how to get the command", async (page, site) => {
    await page.goto(site.address);
    await load(page, "Main.java", fs.readFileSync("tests/programs/right/Breadth.java"));
    assert.match(await text(page, "#guide"), /slide2048-source.zip.*cargo install.*slide2048 check Main.java/);
    await untilText(page, "#size-note", "cannot run Java");
    await press(page, "Check");
    assert.ok(await isInView(page, "#guide h2"));
    const archive = await fetch(await page.$eval("#guide a[href$='.zip']", (link) => link.href));
    assert.ok(Buffer.from(await archive.arrayBuffer()).includes("Cargo.lock"));
    await inspect(page, `site-java-${browser}`);
  });
});

for (const name of BROWSERS) {
  test(`${name}: the browser's language comes first, and the switch is remembered`, async (context) => {
    const [site, browser] = [await serve(), await launch(name, "ko-KR")];
    context.after(() => (site.close(), browser.close()));
    const page = await browser.newPage();
    await page.goto(site.address);
    assert.equal(await text(page, "#to-check"), "내 코드 채점");
    await press(page, "English");
    await page.reload();
    assert.deepEqual([await text(page, "#to-check"), await page.$eval("html", (html) => html.lang)], ["Check my code", "en"]);
  });
}
