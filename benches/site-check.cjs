// Times checks of right programs on the built site, beside another build of it. See docs/performance.md.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { check, launch, serve } = require("../tests/browser/driver.cjs");

const ROUNDS = 3;
const [baseline, ...named] = process.argv.slice(2);
const files = named.length > 0 ? named : ["flags.py", "flat.js", "restore.c", "sequences.cpp"].map((name) => `tests/programs/right/${name}`);

/** @type {(times: number[]) => number} */
const middle = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/**
 * @param {string} file
 * @param {string} [folder] The site, if it is not this checkout's.
 * @returns {Promise<number>} The seconds of a check, once an earlier one has started the tools.
 */
async function timeOf(file, folder) {
  const [site, browser, times] = [Object.assign(await serve(), { folder }), await launch("chrome"), []];
  const page = await browser.newPage();
  await page.goto(site.address);
  for (let round = 0; round <= ROUNDS; round++) {
    const started = performance.now();
    // The baseline has no levels, and counts no moves.
    assert.equal((await check(page, path.basename(file), fs.readFileSync(file), folder ? null : "board")).verdict, "AC");
    times.push((performance.now() - started) / 1000);
  }
  await browser.close();
  site.close();
  return middle(times.slice(1));
}

async function main() {
  for (const file of files) {
    const [before, now] = [await timeOf(file, path.resolve(baseline)), await timeOf(file)];
    console.log(`${path.basename(file)}: ${before.toFixed(1)} s, now ${now.toFixed(1)} s, ${(now / before).toFixed(2)} times`);
  }
}

main();
