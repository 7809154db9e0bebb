// Drawing what came of a check.
import { add, addButton } from "#player/dom.js";
import { addSheet } from "#player/sheet.js";
import { byId, locale, say } from "../page.js";
import { linkTo } from "../solve/link.js";
import { NotFetched } from "./downloads.js";
import { addHowToGetTheCommand } from "./guide.js";
import { LANGUAGES } from "./languages.js";
import { CompilerStuck, Lacking } from "./workshop.js";

/**
 * @typedef {import("./judging.js").Order} Order
 * @typedef {import("./judging.js").Result} Result
 * @typedef {import("#player/sheet.js").Sheet} Sheet
 * @typedef {{order: Order, result?: Result, error?: unknown}} Check With neither, it was stopped early.
 */

/** @type {(result: Result) => Sheet} */
const sheetOf = (result) => JSON.parse(result.sheets[locale]);

/**
 * @param {Check} check
 * @returns {import("./editor.js").Marks}
 */
export function marksOf({ order, result }) {
  if (!result) return { place: null, lines: [] };
  const blocks = sheetOf(result).sections.flatMap((section) => section.blocks);
  const lines = blocks.flatMap((block) => block.listing?.lines ?? []).filter(({ labels }) => labels.length > 0);
  // The first line that the compiler calls an error, as each language writes that.
  const { file } = LANGUAGES[order.language];
  const complaint = new RegExp(`${file}(?:", line (\\d+)|:(\\d+)$|:(\\d+):\\d+: (?:fatal )?error)`, "m");
  const refused = result.verdict === "CE" ? blocks[0]?.quotation?.match(complaint)?.slice(1).find(Boolean) : undefined;
  return { place: result.lines, lines: refused ? [{ number: Number(refused), labels: [] }] : lines };
}

/**
 * @param {HTMLElement} parent
 * @param {Order} order
 * @param {unknown} error
 */
function addFailure(parent, { language, moves }, error) {
  add(parent, "h2", "title", say("noVerdict"));
  const card = add(parent, "section", "card");
  if (error instanceof NotFetched) return void add(card, "p", "", say("notFetched"));
  add(card, "p", "", say(error instanceof Lacking ? "lacking" : error instanceof CompilerStuck ? "compilerStuck" : "broken"));
  const detail = error instanceof Error ? error.message : String(error);
  if (detail) add(card, "pre", "quotation", detail).tabIndex = 0;
  addHowToGetTheCommand(card, LANGUAGES[language].file, moves);
}

/**
 * Says where a judge's compiler may give another result.
 * @param {HTMLElement} parent
 * @param {Result} result
 */
function addCaveat(parent, { verdict, lines }) {
  const isSyntax = /error: (expected|extraneous)/.test(parent.querySelector(".quotation")?.textContent ?? "");
  if (verdict === "CE" && !isSyntax) add(parent, "p", "notice", say("otherCompiler"));
  if (verdict === "WA" && !lines) add(parent, "p", "notice", say("memoryDiffers"));
}

/**
 * @param {Check} check
 * @param {(line: number) => void} showLine
 */
export function drawReport({ order, result, error }, showLine) {
  const parent = byId("report");
  if (error) return addFailure(parent, order, error);
  if (!result) return void add(parent, "p", "notice", say("stopped"));
  addSheet(parent, sheetOf(result), ["h2", "h3"]);
  if (LANGUAGES[order.language].kind === "wasm") addCaveat(parent, result);

  for (const box of parent.querySelectorAll(".copy")) {
    const rows = (box.querySelector("pre")?.textContent ?? "").trim().split("\n").slice(1);
    const link = add(box.querySelector(".actions") ?? box, "a", "button", say("openInSolver"));
    link.href = linkTo(rows.map((row) => row.trim().split(/\s+/)), String(order.moves));
  }
  for (const listing of parent.querySelectorAll(".listing")) {
    const line = listing.querySelector(".marked") ?? listing.querySelector("[data-number]");
    const button = addButton(parent, say("showLines"), () => showLine(Number(line?.getAttribute("data-number"))));
    button.className = "show-lines";
    listing.after(button);
  }
}
