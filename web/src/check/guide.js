// What stands beside the editor when there is no report, and the notes on each language.
import { add } from "#player/dom.js";
import { byId, say } from "../page.js";
import { addHowToGetTheCommand } from "./command-guide.js";

/** @typedef {import("./languages.js").Language} Language */

/** @param {HTMLElement} parent */
export function addIntroduction(parent) {
  const card = add(parent, "section", "card");
  add(card, "h2", "heading", say("guideTitle"));
  const list = add(card, "ol", "steps");
  for (const step of /** @type {const} */ (["guide1", "guide2", "guide3"])) {
    const item = add(list, "li");
    add(item, "strong", "", say(step));
    add(item, "span", "faint", say(`${step}Text`));
  }
}

/**
 * @param {HTMLElement} parent
 * @param {number} moves
 */
export function addJavaGuide(parent, moves) {
  const card = add(parent, "section", "card");
  add(card, "h2", "heading", say("javaTitle"));
  add(card, "p", "", say("javaText"));
  addHowToGetTheCommand(card, "Main.java", moves);
}

/** @param {Language} language */
export function showDifferences(language) {
  const compiled = [say("compilerDiffers", BUILT.clangVersion), say("memoryDiffers")];
  const own = { python: [say("pythonDiffers", BUILT.pythonVersion)], javascript: [say("javascriptDiffers")], c: compiled, cpp: compiled, java: [] };
  const box = byId("differences");
  box.hidden = language === "java";
  box.querySelector("ul")?.remove();
  const list = add(box, "ul");
  [...own[language], say("noTime"), say("smallStack")].forEach((text) => add(list, "li", "", text));
}
