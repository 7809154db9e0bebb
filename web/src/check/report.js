// Drawing what came of a check.
import { add, addButton } from "#player/dom.js";
import { addSheet } from "#player/sheet.js";
import { NotFetched } from "../network.js";
import { byId, locale, say } from "../page.js";
import { linkTo } from "../solve/link.js";
import { addHowToGetTheCommand } from "./command-guide.js";
import { LANGUAGES, otherLanguageOf } from "./languages.js";
import { CompilerStuck, Lacking } from "./workshop.js";

/**
 * @typedef {import("./judging.js").Check} Check
 * @typedef {import("./judging.js").Result} Result
 * @typedef {import("./marks.js").Mark} Mark
 * @typedef {import("../sandbox/protocol.js").Remark} Remark
 * @typedef {(line: number) => void} ShowLine
 * @typedef {{showLine: ShowLine, showLevel: (level: import("./judging.js").Level) => void, apply: () => void,
 *   runOn?: (board: string, moves: string) => void}} Actions
 */

/** @type {(remark: Remark) => string} */
const sentenceOf = ({ word, name }) => say(word, name ?? "");

/** @type {(result: Result) => {number: number, label: string, flag: string}[]} */
const warningsOf = ({ warnings }) =>
  Array.from(warnings.matchAll(/^main\.\w+:(\d+):\d+: warning: (.*) \[(.*)\]$/gm), ([, line, label, flag]) => ({ number: Number(line), label, flag }));

/**
 * @param {Check} check
 * @returns {Mark[]} The one to show comes first.
 */
export function marksOf({ result, error }) {
  /** @type {(remarks: Remark[], kind: Mark["kind"]) => Mark[]} */
  const ofRemarks = (remarks, kind) => remarks.flatMap((remark) => (remark.line ? [{ number: remark.line, kind, label: sentenceOf(remark) }] : []));
  if (error instanceof Lacking) return ofRemarks([error.remark], "fault");
  if (!result) return [];
  if (result.refusedLine) return [{ number: result.refusedLine, kind: "fault" }];
  const listings = result.sheets[locale].sections.flatMap(({ blocks }) => blocks).flatMap(({ listing }) => listing ?? []);
  /** @type {(some: typeof listings, kind: Mark["kind"]) => Mark[]} */
  const ofListings = (some, kind) => some.flatMap(({ lines }) => lines).flatMap(({ number, labels }) => labels.map((label) => ({ number, kind, label })));
  const { lines: toChange, steps } = result.fix ?? { lines: /** @type {number[]} */ ([]), steps: 0 };
  const [first, last] = result.place ?? [1, 0];
  return [
    ...ofListings(listings.slice(0, steps), "change"),
    ...toChange.map((number) => /** @type {Mark} */ ({ number, kind: "change" })),
    // Under a line to change, what it was seen to do would read as what it should do.
    ...ofListings(listings.slice(steps), "fault").filter(({ number }) => !toChange.includes(number)),
    ...Array.from({ length: last - first + 1 }, (_, at) => /** @type {Mark} */ ({ number: first + at, kind: "place" })),
    ...ofRemarks(result.compilation?.remarks ?? [], result.verdict === "CE" ? "fault" : "warning"),
    ...warningsOf(result).map(({ number, label }) => /** @type {Mark} */ ({ number, kind: "warning", label })),
  ];
}

/**
 * A function that leaves out its return value has been tried by the checks, or is allowed in C.
 * @param {Result} result
 * @returns {boolean} Whether it passed here, and a judge may yet refuse it.
 */
export function isInDoubt(result) {
  const { verdict, hasFailedChecks, compilation, timing } = result;
  const isWarned = warningsOf(result).some(({ flag }) => flag !== "-Wreturn-type");
  return verdict === "AC" && Boolean(hasFailedChecks || isWarned || compilation?.remarks.length || timing?.isTooSlow);
}

/** @type {(parent: HTMLElement, line: number, showLine: ShowLine) => HTMLElement} */
const addShowButton = (parent, line, showLine) => Object.assign(addButton(parent, say("showLines"), () => showLine(line)), { className: "show-lines" });

/** @type {(parent: HTMLElement, remark: Remark, showLine: ShowLine) => HTMLElement} */
function addRemark(parent, remark, showLine) {
  const card = add(parent, "section", "card remark");
  if (remark.line) add(card, "h3", "heading", say("onLine", remark.line));
  add(card, "p", "", sentenceOf(remark));
  if (remark.line) addShowButton(card, remark.line, showLine);
  return card;
}

/** @type {(parent: HTMLElement, check: Check, showLine: ShowLine) => void} */
function addFailure(parent, { order, error }, showLine) {
  add(parent, "h2", "title", say("noVerdict"));
  if (error instanceof NotFetched) return void add(add(parent, "section", "card"), "p", "", say("notFetched"));
  if (error instanceof Lacking) {
    addRemark(parent, error.remark, showLine);
  } else {
    const card = add(parent, "section", "card");
    add(card, "p", "", say(error instanceof CompilerStuck ? "compilerStuck" : "broken"));
    const detail = error instanceof Error ? error.message : String(error);
    if (detail) add(card, "pre", "quotation", detail).tabIndex = 0;
  }
  const other = add(parent, "details", "card");
  add(other, "summary", "", say("orTheCommand"));
  addHowToGetTheCommand(other, LANGUAGES[order.language].file, order.moves);
}

/** @type {(parent: HTMLElement, timing: import("./timing.js").Timing, isPython: boolean) => void} */
function addTiming(parent, { seconds, limit, isTooSlow }, isPython) {
  const card = add(parent, "section", isTooSlow ? "card remark" : "card");
  if (isTooSlow) add(card, "h3", "heading", say("tooSlowTitle"));
  add(card, "p", "", `${say("slowestTest", seconds < 0.01 ? "< 0.01" : seconds.toFixed(2), limit)} ${say(isTooSlow ? "tooSlow" : "notMeasured")}`);
  if (isTooSlow && isPython) add(card, "p", "", say("tryPyPy"));
}

/** @type {(box: Element) => string} The letters of the moves that a report plays on a board. */
const movesBeside = (box) => Array.from(box.closest("section")?.querySelectorAll(".moves button") ?? [], (chip) => chip.textContent?.slice(-1)).join("");

/** @type {(sheets: Result["sheets"]) => Result["sheets"]} Only the verdict, in each locale. */
export const headsOf = (sheets) => Object.fromEntries(Object.entries(sheets).map(([tag, sheet]) => [tag, { ...sheet, sections: [] }]));

/** @param {Result["sheets"]} sheets What is sure of a check that is still looking for more. */
export function drawSoFar(sheets) {
  addSheet(byId("report"), sheets[locale], ["h2", "h3"]);
  byId("report").querySelector(".next-hint")?.remove();
}

/**
 * @param {HTMLElement} parent
 * @param {Check} check
 * @param {boolean} withFix Whether it may give the change away.
 * @param {Actions} actions
 */
export function drawReport(parent, check, withFix, { showLine, showLevel, apply, runOn }) {
  const { order, result, error } = check;
  if (error) return addFailure(parent, check, showLine);
  if (!result) return void add(parent, "p", "notice", say(order.once ? "runStopped" : "stopped"));
  const sheets = (withFix && result.sheetsWithFix) || result.sheets;
  addSheet(parent, { ...sheets[locale], ...(!order.once && isInDoubt(result) && { title: say("inDoubt"), tone: "doubt" }) }, ["h2", "h3"]);
  const remarks = result.compilation?.remarks ?? [];
  const firstCard = parent.querySelector(".card");
  remarks.forEach((remark) => parent.insertBefore(addRemark(parent, remark, showLine), firstCard));
  if (result.timing) addTiming(parent, result.timing, order.language === "python");
  if (result.verdict === "CE" && !result.hasTriedBoth && otherLanguageOf(order.text, order.language)) {
    add(parent, "p", "notice", say("ifOtherLanguage", order.language === "c" ? "C++" : "C"));
  }
  if (result.caveat && remarks.length === 0) add(parent, "p", "notice", say(result.caveat));

  for (const box of parent.querySelectorAll(".copy")) {
    const rows = (box.querySelector("pre")?.textContent ?? "").trim().split("\n").slice(1);
    const link = add(box.querySelector(".actions") ?? box, "a", "button", say("openInSolver"));
    link.href = linkTo(rows.map((row) => row.trim().split(/\s+/)), String(order.moves));
    if (runOn) addButton(link.parentElement ?? box, say("runOnThis"), () => runOn(box.querySelector("pre")?.textContent ?? "", movesBeside(box)));
  }
  for (const listing of parent.querySelectorAll(".listing")) {
    const line = listing.querySelector(".marked") ?? listing.querySelector("[data-number]");
    listing.after(addShowButton(parent, Number(line?.getAttribute("data-number")), showLine));
  }
  for (const offer of parent.querySelectorAll(".next-hint")) {
    const [label, level] = [offer.textContent ?? "", /** @type {import("./judging.js").Level} */ (offer.getAttribute("data-level"))];
    offer.replaceChildren();
    addButton(offer, label, () => showLevel(level));
  }
  parent.querySelector(".diff")?.after(
    Object.assign(addButton(parent, say("apply"), apply), { id: "apply", className: "primary" }),
    Object.assign(add(parent, "p", "note", say("notToApply")), { id: "no-apply" }),
  );
  if (result.refusedLine) parent.querySelector(".quotation")?.after(addShowButton(parent, result.refusedLine, showLine));
}
