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
 * @typedef {{order: Order, result?: Result, error?: unknown}} Check With neither, it was stopped early.
 */

/**
 * @param {Check} check
 * @returns {import("./editor.js").Marks}
 */
export function marksOf({ result }) {
  if (!result) return { place: null, lines: [] };
  if (result.refusedLine) return { place: null, lines: [{ number: result.refusedLine, labels: [] }] };
  const blocks = result.sheets[locale].sections.flatMap((section) => section.blocks);
  return { place: result.place, lines: blocks.flatMap((block) => block.listing?.lines ?? []).filter(({ labels }) => labels.length > 0) };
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
 * @param {Check} check
 * @param {(line: number) => void} showLine
 */
export function drawReport({ order, result, error }, showLine) {
  const parent = byId("report");
  if (error) return addFailure(parent, order, error);
  if (!result) return void add(parent, "p", "notice", say("stopped"));
  addSheet(parent, result.sheets[locale], ["h2", "h3"]);
  if (result.caveat) add(parent, "p", "notice", say(result.caveat));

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
