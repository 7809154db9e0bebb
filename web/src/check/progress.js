// What is shown while a check runs.
import { byId, say } from "../page.js";
import { progressOf } from "./downloads.js";

const REDRAW_MS = 250;
/** After this many seconds with no news, a clock shows that the page has not hung. */
const SLOW = 2;

/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @type {(id: string, text: string) => void} A screen reader says a text again whenever it is set. */
const setText = (id, text) => void (byId(id).textContent === text || (byId(id).textContent = text));

/**
 * @param {string} language Its name.
 * @param {import("./downloads.js").Runtime[]} runtimes
 * @param {HTMLElement} above What it is shown above.
 * @returns {{hear: (news: import("./judging.js").News) => void, end: () => void}}
 */
export function showProgress(language, runtimes, above) {
  const meter = byId("meter", HTMLProgressElement);
  /** @type {Exclude<import("./judging.js").News["stage"], "ran">} */
  let stage = "starting";
  let [runs, tests, heardAt] = [0, 0, performance.now()];

  function draw() {
    const { done, total } = progressOf(runtimes);
    const waited = Math.floor((performance.now() - heardAt) / 1000);
    const details = [];
    if (stage === "downloading" && done < total) details.push(say("megabytes", megabytes(done), megabytes(total)));
    if (stage === "testing") details.push(say("testsDone", Math.min(runs, tests), tests));
    if (["shrinking", "explaining", "repairing", "rechecking", "watching"].includes(stage)) details.push(say("runsDone", runs));
    if (stage !== "downloading" && waited >= SLOW) details.push(say("slowStep", waited));
    setText("stage", say(stage, language));
    setText("stage-detail", details.join(" · "));
    // A bar with no value is animated, which takes time from the check on a slow computer.
    meter.hidden = stage !== "testing" && !(stage === "downloading" && done < total);
    if (!meter.hidden) meter.value = stage === "testing" ? runs / tests : done / total;
  }

  const timer = setInterval(draw, REDRAW_MS);
  above.before(byId("progress"));
  byId("progress").hidden = false;
  draw();
  return {
    hear(news) {
      heardAt = performance.now();
      if (news.stage === "ran") runs++;
      else if (news.stage !== stage) {
        [stage, runs, tests] = [news.stage, 0, news.tests ?? 0];
        draw();
      }
    },
    end() {
      clearInterval(timer);
      byId("progress").hidden = true;
    },
  };
}
