// Times a first visit: from Check, with nothing started, to the report on examples/wrong.py. See docs/site.md.
const { launch, report, serve } = require("../tests/browser/driver.cjs");
const { openWebKit } = require("../tests/browser/webkit.cjs");

const ROUNDS = Number(process.env.ROUNDS ?? 5);

async function openChromium() {
  const browser = await launch("chrome");
  return Object.assign(await browser.newPage(), { close: () => browser.close() });
}

/** @returns {Promise<number>} Seconds. */
async function timeFirstCheck(open) {
  const [site, page] = [await serve(), await open()];
  await page.goto(site.address);
  await page.click("#example");
  await page.select("#show", "cause");
  const started = performance.now();
  await page.click("#run");
  const { verdict } = await report(page);
  const seconds = (performance.now() - started) / 1000;
  await page.close();
  site.close();
  if (verdict !== "WA") throw new Error(`the verdict is ${verdict}`);
  return seconds;
}

async function main() {
  const [chromium, webKit] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    chromium.push(await timeFirstCheck(openChromium));
    webKit.push(await timeFirstCheck(openWebKit));
  }
  const [one, other] = [chromium, webKit].map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(`Chromium ${one.toFixed(1)} s, WebKit ${other.toFixed(1)} s: ${(other / one).toFixed(2)} times as long`);
}

main();
