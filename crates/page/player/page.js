// Starts a page that holds its own data.
import { showGroup } from "./group.js";
import { addSheet } from "./sheet.js";

/** @type {import("./sheet.js").Sheet & {group?: import("./group.js").Group}} */
const sheet = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = document.querySelector("main") ?? document.body;
document.title = `${sheet.title} · slide2048`;
if (sheet.group) showGroup(main, sheet, sheet.group);
else addSheet(main, sheet, ["h1", "h2"]);
