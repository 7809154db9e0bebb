// A new version of the site, and a network that goes silent.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { before } = require("node:test");
const { BROWSERS, gets, inBrowsers, inspect, load, press, report, stop, text, until, untilText } = require("./driver.cjs");

const NEXT = path.resolve("target/web-next");
const REPOSITORY = "https://example.invalid/slide2048";

/** A second real build, with another script and other runners. It differs from the first as a release would. */
function buildNext() {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "slide2048-"));
  fs.mkdirSync(`${copy}/web`);
  for (const name of ["Cargo.toml", "LICENSE-MIT", "benches", "crates", "docs", "examples", "src", "target", "web/licenses", "web/node_modules"]) {
    fs.symlinkSync(path.resolve(name), `${copy}/${name}`);
  }
  for (const name of ["package.json", "src", "tools"]) fs.cpSync(`web/${name}`, `${copy}/web/${name}`, { recursive: true });
  fs.appendFileSync(`${copy}/web/src/sandbox/javascript.js`, "globalThis.isNext = true;\n");
  execFileSync("node", ["tools/assemble.js", NEXT], { cwd: `${copy}/web`, env: { ...process.env, SLIDE2048_REPOSITORY: REPOSITORY } });
  fs.rmSync(copy, { recursive: true });
}

/** As GitHub Pages does. */
const cacheable = (_, response) => void response.setHeader("Cache-Control", "max-age=600");

async function visit(page, site) {
  await page.goto("about:blank");
  await page.goto(site.address);
}

/** The page works, and the browser has taken the new version or given it up. */
async function updated(page) {
  await untilText(page, "#run", "Check");
  await page.evaluate(async () => void (await (globalThis.registration = await navigator.serviceWorker.ready).update()));
  await until(page, () => !(globalThis.registration.installing ?? globalThis.registration.waiting));
}

/** With no network, and in Chromium with its own cache emptied, a check works, and says which version ran. */
async function worksOffline(page, site, version) {
  site.isDown = true;
  if (page.browser().protocol === "cdp") await (await page.createCDPSession()).send("Network.clearBrowserCache");
  await visit(page, site);
  await untilText(page, "#offline", "JavaScript");
  await gets(page, "a.js", 'console.log(globalThis.isNext ? "next" : "first");', "WA", new RegExp(`Your answer\\s+${version}`));
  site.isDown = false;
}

before(buildNext);

inBrowsers(BROWSERS, (test, browser) => {
  test("an update is whole or not at all", async (page, site) => {
    site.intercept = cacheable;
    await page.goto(site.address);
    await untilText(page, "#offline", "Python, JavaScript");

    for (const missing of [/^\/site\..*\.js/, /runners\/javascript/]) {
      site.folder = NEXT;
      site.intercept = (request, response) => (missing.test(request.url) ? response.writeHead(404).end() : cacheable(request, response));
      await visit(page, site);
      await updated(page);
      await worksOffline(page, site, "first");
    }

    site.intercept = cacheable;
    await visit(page, site);
    await updated(page);
    await worksOffline(page, site, "next");
    const kept = await page.evaluate(async () => (await (await caches.open("slide2048-runtimes")).keys()).map(({ url }) => url));
    assert.deepEqual(kept.filter((url) => !fs.existsSync(path.join(NEXT, url.slice(site.address.length)))), []);
  });

  test("a build that knows its repository leads with the downloads", async (page, site) => {
    site.folder = NEXT;
    await page.goto(site.address);
    await page.select("#language", "java");
    assert.deepEqual(await page.$$eval("#guide a", (links) => links.map((link) => link.href)), [`${REPOSITORY}/releases`, "https://rustup.rs/", `${site.address}slide2048-source.zip`]);
    await inspect(page, `site-java-downloads-${browser}`);
  });

  test("a download that goes silent can be stopped, ends by itself, and is asked for again", async (page, site) => {
    const asked = () => site.requests.filter((request) => request.includes("/judge.wasm")).length;
    site.intercept = (request, response) => request.url.includes("/judge.wasm") && (response.writeHead(200).write("the start"), true);
    await page.goto(site.address);
    await load(page, "a.js", "console.log(0);");
    await press(page, "Check");
    await untilText(page, "#stage", "Downloading");
    await stop(page);
    await until(page, () => document.getElementById("progress").hidden);
    const before = asked();
    await press(page, "Check");
    assert.match((await report(page)).text, /went silent/);
    assert.ok(asked() > before);
    assert.doesNotMatch(await text(page, "#offline"), /JavaScript/);
    site.intercept = undefined;
    await press(page, "Check");
    assert.equal((await report(page)).verdict, "WA");
  });
});
