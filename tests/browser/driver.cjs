// Opens pages in Chromium and Firefox, and serves the built site on the loopback address.
const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, describe, test } = require("node:test");
const puppeteer = require("puppeteer-core");

/** Those that the tests run in. Name fewer with BROWSERS=chrome. */
const BROWSERS = (process.env.BROWSERS ?? "chrome firefox").split(" ");
const SCREENSHOTS = path.resolve("target/screenshots");
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 375, height: 700, deviceScaleFactor: 2 };
/** The site is served from a folder, as on GitHub Pages. */
const FOLDER = "/some/folder";
const RIGHT_JS = fs.readFileSync("tests/programs/right/flat.js", "utf8");
/** It is right for one cell only, so a check of it is short. */
const NO_MOVE_PY = "import sys\nprint(max(map(int, sys.stdin.read().split()[1:])))\n";

const onPath = (names) => execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")]).toString().trim();

function launch(name, language = "en-US") {
  fs.mkdirSync(SCREENSHOTS, { recursive: true });
  const options = { defaultViewport: LAPTOP, protocolTimeout: 600_000 };
  if (name === "firefox") {
    const extraPrefsFirefox = { "intl.accept_languages": language };
    return puppeteer.launch({ ...options, browser: name, executablePath: onPath(["firefox-esr", "firefox"]), extraPrefsFirefox });
  }
  const args = [`--accept-lang=${language}`, "--disable-component-update", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
  // Unlike a learner's browser, Puppeteer's gives the sandbox no process of its own, and slows no hidden tab.
  process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES = "true";
  const ignoreDefaultArgs = ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding"];
  return puppeteer.launch({ ...options, executablePath: onPath(["chromium"]), args, ignoreDefaultArgs });
}

/**
 * `requests` lists what was asked for. While `isDown`, every connection is cut. A test may also set the
 * `folder` that is served, and `intercept`, which returns true for a request that it has dealt with.
 */
async function serve() {
  const { serveSite } = await import("../../web/tools/serve.js");
  const site = { requests: [], isDown: false };
  const server = http.createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    site.requests.push(request.url);
    request.url = request.url.startsWith(`${FOLDER}/`) ? request.url.slice(FOLDER.length) : "/missing";
    if (!site.intercept?.(request, response)) serveSite(request, response, site.folder);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${FOLDER}/`, close });
}

/**
 * Declares tests for each browser. Each gets a page that has stored nothing, and a server of its own.
 * An error that the page does not catch fails the test.
 */
function inBrowsers(names, declare) {
  for (const name of names.filter((name) => BROWSERS.includes(name))) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch(name)));
      after(() => browser.close());
      declare((title, steps) => test(title, async () => {
        const [site, context, errors] = [await serve(), await browser.createBrowserContext(), []];
        try {
          const page = await context.newPage();
          // Firefox reports what the sandbox refuses as errors.
          page.on("pageerror", (error) => /blocked .*\/leak /.test(error) || errors.push(String(error)));
          await steps(page, site);
          assert.deepEqual(errors, []);
        } finally {
          await context.close();
          site.close();
        }
      }), name);
    });
  }
}

/** A right program from tests/programs/right, with the last `old` in it changed. */
function changed(file, old, replacement) {
  const source = fs.readFileSync(`tests/programs/right/${file}`, "utf8");
  const at = source.lastIndexOf(old);
  assert.ok(at >= 0, `no ${old} in ${file}`);
  return source.slice(0, at) + replacement + source.slice(at + old.length);
}

const run = (args, input = "") => spawnSync(process.env.SLIDE2048, args, { input, encoding: "utf8", maxBuffer: Infinity }).stdout;
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const text = async (page, selector) => (await texts(page, selector)).join("\n");
const until = (page, condition, ...values) => page.waitForFunction(condition, { polling: 50, timeout: 90_000 }, ...values);
const untilText = (page, selector, words) =>
  until(page, (selector, words) => [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(words)), selector, words);

async function press(page, label) {
  const find = (label) => [...document.querySelectorAll("button, a, label")].find((one) => one.offsetParent && one.textContent === label);
  await (await until(page, find, label)).click();
}

/** So soon after Check, a click on Stop is taken for the second half of a double click. */
const stop = (page) => until(page, () => (document.getElementById("run").textContent === "Stop" ? document.getElementById("run").click() : true));

/** The cells of a board once its tiles have come to rest. */
async function cells(page, scope = "", index = 0) {
  await until(page, () => document.getAnimations().length === 0);
  const read = (boards, index) => [...boards[index].children].map((cell) => Number(cell.textContent));
  return page.$$eval(`${scope} .board`, read, index);
}

/** Puts a program in the editor, through the file picker. Opened or refused, a file replaces the note. */
async function load(page, name, contents) {
  await page.$eval("#file", (picker, name, bytes) => {
    document.getElementById("editor-note").textContent = "not opened yet";
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(bytes)], name));
    picker.files = files.files;
    picker.dispatchEvent(new Event("change"));
  }, name, [...Buffer.from(contents)]);
  await until(page, () => document.getElementById("editor-note").textContent !== "not opened yet");
}

const paste = (page, source) =>
  page.$eval(".cm-content", (editor, source) => {
    const event = Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => source } });
    editor.dispatchEvent(event);
  }, source);

/** Presses keys one after another. `Control+z` holds the first while it presses the second. */
async function keys(page, ...strokes) {
  for (const stroke of strokes) {
    const held = stroke.split("+");
    const key = held.pop();
    for (const modifier of held) await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    for (const modifier of held) await page.keyboard.up(modifier);
  }
}

/** All of the editor's text, with the lines that are scrolled out of it. */
const code = (page) => page.$eval(".cm-content", (content) => content.cmTile.view.state.doc.toString());
const language = (page) => page.$eval("#language", (picker) => picker.value);

const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

/** What a finished check shows. */
async function report(page) {
  const isDone = () => document.getElementById("progress").hidden && document.getElementById("report").firstChild;
  await page.waitForFunction(isDone, { polling: 50, timeout: 400_000 });
  const numbers = (selector) => page.$$eval(selector, (all) => all.map((one) => Number(one.dataset.number)));
  return {
    verdict: (await text(page, "#report .title")).split("  ")[0],
    board: (await texts(page, "#report .copy pre"))[0],
    lines: await numbers("#report .line[data-number]"),
    marked: await numbers("#report .marked[data-number]"),
    inEditor: await numbers(".cm-fault:not(.cm-warning)"),
    toChange: await numbers(".cm-change"),
    warned: await numbers(".cm-warning"),
    text: await page.$eval("#report", (report) => report.innerText),
  };
}

/** It seeks no fix unless that is asked for, which saves most tests much time. With no `level`, the page's own holds. */
async function check(page, name, contents, level = "cause") {
  await load(page, name, contents);
  if (level) await page.select("#show", level);
  await page.click("#run");
  return report(page);
}

async function gets(page, name, source, verdict, words = /./) {
  const found = await check(page, name, source);
  assert.equal(found.verdict, verdict, found.text);
  assert.match(found.text, words);
  return found;
}

/** What must hold for every page. Its picture goes to target/screenshots. */
async function inspect(page, name) {
  await until(page, () => document.getAnimations().length === 0);
  await page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`), fullPage: true });
  const faults = await page.evaluate(() => {
    const tiles = [...document.querySelectorAll(".tile")].filter((tile) => tile.offsetParent);
    return {
      scrollsSideways: document.documentElement.scrollWidth > innerWidth,
      spills: tiles.filter((tile) => tile.scrollWidth > tile.clientWidth + 1).length,
      tooSmall: tiles.filter((tile) => parseFloat(getComputedStyle(tile).fontSize) < 9.9).length,
    };
  });
  assert.deepEqual(faults, { scrollsSideways: false, spills: 0, tooSmall: 0 }, name);
  await page.evaluate(require("axe-core").source);
  const violations = await page.evaluate(async () =>
    (await window.axe.run({ iframes: false })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
  assert.deepEqual(violations, [], name);
}

const darken = (page, isDark = true) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: isDark ? "dark" : "light" }]);

module.exports = {
  BROWSERS, LAPTOP, NO_MOVE_PY, PHONE, RIGHT_JS, SCREENSHOTS,
  cells, changed, check, code, darken, gets, inBrowsers, inspect, isInView, keys, language, launch, load, onPath, paste, press, report, run, serve, stop,
  text, texts, until, untilText,
};
