// The replay page, opened as a file in Chromium. Screenshots go to target/screenshots.
const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const command = process.env.SLIDE2048;
const folder = path.resolve("target/screenshots");
const phone = { viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
let browser;

before(async () => {
  fs.mkdirSync(folder, { recursive: true });
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

const run = (args, input = "") => spawnSync(command, args, { input, encoding: "utf8" }).stdout;

/** Writes a page, runs `steps` on it, and checks what must hold for every page. */
async function onPage(name, args, input, options, steps) {
  const file = path.join(folder, `${name}.html`);
  fs.rmSync(file, { force: true });
  run([...(args.includes("ko") ? [] : ["--locale", "en"]), ...args, "--html", file], input);
  const page = await browser.newPage({ viewport: { width: 860, height: 700 }, ...options });
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await steps(page);
  const width = page.viewportSize().width;
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, width), "scrolls sideways");
  const spills = (tiles) => tiles.filter((tile) => tile.scrollWidth > tile.clientWidth + 1).length;
  assert.equal(await page.locator(".tile").evaluateAll(spills), 0);
  assert.deepEqual(trouble, []);
  await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
  await page.close();
}

/** The cells of a board once its tiles have come to rest. */
async function cells(page, index = 0) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  return (await page.locator(".board").nth(index).locator(".cell").allTextContents()).map(Number);
}

test("keys and buttons step through the boards that the engine made", () =>
  onPage("play", ["play", "LLU"], "2 2 4/0 0 0/8 0 0", {}, async (page) => {
    assert.deepEqual(await cells(page), [2, 2, 4, 0, 0, 0, 8, 0, 0]);
    const sliding = await page.evaluate(() => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return document.getAnimations().length;
    });
    assert.equal(sliding, 4);
    assert.deepEqual(await cells(page), [4, 4, 0, 0, 0, 0, 8, 0, 0]);
    assert.equal(await page.locator(".merged").count(), 1);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await cells(page), [8, 0, 0, 0, 0, 0, 8, 0, 0]);
    await page.getByText("To the start").click();
    await page.getByText("Play", { exact: true }).click();
    await page.getByText("Move 3: U (up)").waitFor();
    assert.deepEqual(await cells(page), [16, 0, 0, 0, 0, 0, 0, 0, 0]);
  }));

test("with reduced motion nothing is animated", () =>
  onPage("still", [], "2 2 4", { reducedMotion: "reduce" }, async (page) => {
    await page.evaluate(() => (Element.prototype.animate = () => console.log("animated")));
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await cells(page), [4, 4, 0]);
  }));

test("a single cell", () =>
  onPage("single", [], "1\n1024", {}, async (page) => assert.deepEqual(await cells(page), [1024])));

for (const [name, options] of [["large", {}], ["large-phone-dark", { ...phone, colorScheme: "dark" }]]) {
  test(`20×20: ${name}`, () => {
    const board = run(["gen", "--size", "20"]);
    return onPage(name, ["-k", "10"], board, options, async (page) => {
      await page.keyboard.press("End");
      assert.equal(Math.max(...(await cells(page))), Number(run(["-k", "10"], board)));
    });
  });
}

test("a check opens where the program and the rules differ, with the board to copy", () =>
  onPage("check", ["check", "-c", "python3 examples/wrong.py", "--no-save"], "", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    assert.match(await page.locator(".status").last().textContent(), /They differ here/);
    assert.notDeepEqual(await cells(page, 0), await cells(page, 1));
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await cells(page, 0), await cells(page, 1));
    assert.equal(await page.locator(".differs").count(), 0);
    await page.getByText("Copy the board").click();
    await page.getByText("Copied").waitFor();
    assert.equal(run([], await page.evaluate(() => navigator.clipboard.readText())), "8\n");
    await page.reload();
    assert.ok((await page.locator(".differs").count()) > 0);
  }));

for (const [name, locale, options] of [["watched", [], {}], ["watched-phone-dark", ["--locale", "ko"], { ...phone, colorScheme: "dark" }]]) {
  test(`a wrong move is shown with its line: ${name}`, () =>
    onPage(name, [...locale, "check", "examples/typo.py", "--no-save"], "", options, async (page) => {
      assert.equal(await page.locator(".pictures .board").count(), 3);
      assert.equal(await page.locator(".pictures .differs").count(), 2);
      assert.equal(await page.locator(".marked mark").textContent(), "moved[size - 1 - row][row] = tiles[row]");
      assert.equal(await page.locator(".marked").first().getAttribute("data-number"), "33");
    }));
}

test("a move that is never made, in Korean, on a phone", () =>
  onPage("check-korean", ["--locale", "ko", "check", "-c", `'${command}' -k 3`, "--no-save"], "", { ...phone, colorScheme: "dark" }, async (page) => {
    assert.match(await page.locator("figure.ended").textContent(), /시도하지 않음/);
  }));

test("the program's name and output stay text", () => {
  const markup = "</script><img src=x onerror=alert(1)><!--";
  return onPage("markup", ["check", "-c", `echo '${markup}'`, "--no-save"], "", {}, async (page) => {
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.getByText(markup).count(), 2);
  });
});
