// Starts a page that holds its own data.
import { addSheet } from "./sheet.js";

/** @type {import("./sheet.js").Sheet} */
const sheet = JSON.parse(document.getElementById("data")?.textContent ?? "");
document.title = `${sheet.title} · slide2048`;
addSheet(document.querySelector("main") ?? document.body, sheet, ["h1", "h2"]);
