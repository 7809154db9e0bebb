// How to get the slide2048 command, for what this page cannot judge.
import { add } from "#player/dom.js";
import { say } from "../page.js";

/** @typedef {{text: string, link?: [string, string], command?: string}} Step A link has its words and its address. */

/** @type {(parent: HTMLElement, steps: Step[]) => void} */
function addSteps(parent, steps) {
  const list = add(parent, "ol", "commands");
  for (const { text, link, command } of steps) {
    const item = add(list, "li", "", `${text} `);
    if (link) add(item, "a", "", link[0]).href = link[1];
    if (command) add(item, "pre", "", command);
  }
}

/**
 * @param {HTMLElement} parent
 * @param {string} file
 * @param {number} moves
 */
export function addHowToGetTheCommand(parent, file, moves) {
  const command = `slide2048 check ${file}${moves === 5 ? "" : ` -k ${moves}`}`;
  if (BUILT.repository) {
    add(parent, "h3", "heading small", say("readyMadeTitle"));
    addSteps(parent, [
      { text: say("getReadyMade"), link: [say("releases"), `${BUILT.repository}/releases`] },
      { text: say("putBeside", file) },
      { text: say("runBeside"), command: `./${command}` },
    ]);
    add(parent, "p", "note", say("unsigned"));
  }
  add(parent, "h3", "heading small", say(BUILT.repository ? "orBuildTitle" : "commandTitle"));
  addSteps(parent, [
    { text: say("installRust"), link: ["rustup.rs", "https://rustup.rs"] },
    { text: say("getSource"), link: [BUILT.sourceArchive, BUILT.sourceArchive] },
    { text: say("installFromFolder"), command: "cargo install --locked --path ." },
    { text: say("runCommand", file), command },
  ]);
}
