// Times the first check of examples/wrong.py on the built site, beside the command. See docs/site.md.
const { setTimeout: pause } = require("node:timers/promises");
const { BROWSERS, launch, press, run, serve } = require("../tests/browser/driver.cjs");

const ROUNDS = 5;
/** Python starts when the example is put in, and is ready well before this. */
const START_MS = 15_000;

/** @type {(times: number[]) => number} */
const middle = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** @returns {Promise<number>} Runs in the page, so that no polling takes time from the check. */
const timeCheck = () =>
  new Promise((resolve) => {
    const started = performance.now();
    const look = () => document.querySelector("#report .marked") && resolve(performance.now() - started);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    document.getElementById("run")?.click();
  });

async function main() {
  const site = await serve();
  for (const name of BROWSERS) {
    const [onSite, byCommand] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const started = performance.now();
      run(["check", "examples/wrong.py", "--no-save", "--show=cause"]);
      byCommand.push(performance.now() - started);

      const browser = await launch(name);
      const page = await browser.newPage();
      await page.goto(site.address);
      await press(page, "Try an example");
      await page.select("#show", "cause");
      await pause(START_MS);
      onSite.push(await page.evaluate(timeCheck));
      await browser.close();
    }
    const [time, worst] = [middle(onSite), Math.max(...onSite)].map((milliseconds) => (milliseconds / 1000).toFixed(1));
    console.log(`${name}: ${time} s, at worst ${worst} s, ${(middle(onSite) / middle(byCommand)).toFixed(2)} of the command's time`);
  }
  site.close();
}

main();
