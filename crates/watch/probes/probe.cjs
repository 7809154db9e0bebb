// The probe for JavaScript. The events are those of `trace.rs`.
"use strict";
const fs = require("fs");

const TRACE = require("path").resolve("slide2048.trace");
// A larger collection is a queue of boards, and each is seen when it is taken out.
const MOST_GRIDS = 12;
const DEEPEST = 2000;

const [size, budget] = fs.readFileSync(TRACE, "ascii").trim().split(" ").map(Number);
let events = "";
let depth = 0;
let endless = 0;
/** @type {Map<string, string>} */
const reported = new Map();
const isOn = () => events.length < budget;

/** @type {(value: any) => boolean} */
const isSequence = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * The number in a cell, which may also hold a flag. NaN if it has none.
 * @param {any} cell
 * @returns {number}
 */
function tile(cell) {
  if (typeof cell === "number") return cell;
  if (typeof cell === "string") return Number(cell);
  if (!cell || typeof cell !== "object") return NaN;
  const parts = Object.values(cell);
  return parts.length === 2 && typeof parts[1] === "boolean" ? tile(parts[0]) : NaN;
}

/**
 * @param {any} rows
 * @returns {string}
 */
function grid(rows) {
  /** @type {number[]} */
  let cells = [];
  if (typeof rows[0] === "number") {
    if (rows.length === size * size) cells = Array.from(rows, tile);
  } else {
    let side = Math.min(size + 1, rows.length);
    for (let row = 0; row < side; row++) side = Math.min(side, isSequence(rows[row]) ? rows[row].length : 0);
    for (let index = 0; index < side * side; index++) cells.push(tile(rows[Math.floor(index / side)][index % side]));
  }
  return cells.length >= size * size && cells.every(Number.isSafeInteger) ? ` | ${cells.join(" ")}` : "";
}

/**
 * @param {any} value
 * @param {number} level
 * @returns {string}
 */
function grids(value, level) {
  if (!value || typeof value !== "object" || level > 3) return "";
  const whole = isSequence(value) ? grid(value) : "";
  if (whole || value.length > MOST_GRIDS) return whole;
  const parts = Object.values(value);
  return parts.length > MOST_GRIDS ? "" : parts.map((part) => grids(part, level + 1)).join("");
}

const probe = {
  /** @type {(site: number) => void} */
  at(site) {
    if (isOn()) events += `${site}\n`;
  },
  /** @type {(site: number, values: unknown[]) => void} */
  enter(site, values) {
    // The deepest calls may be of helpers. One further up is part of what never ends.
    if (++depth === DEEPEST - 100) endless = site;
    if (depth > DEEPEST) {
      fs.appendFileSync(TRACE, `${events}^ ${endless}\n`);
      process.removeAllListeners("exit");
      process.exit(1);
    }
    const words = values.filter((value) => ["number", "boolean", "string"].includes(typeof value));
    if (isOn()) events += `> ${site} ${words.map((word) => JSON.stringify(word)).join(" ")}\n`;
  },
  leave() {
    depth--;
    if (isOn()) events += "<\n";
  },
  /** @type {<T>(key: string, value: T) => T} */
  see(key, value) {
    if (!isOn() || typeof value !== "object") return value;
    const seen = grids(value, 0);
    if (seen !== (reported.get(key) ?? "")) {
      reported.set(key, seen);
      events += `= ${key}${seen}\n`;
    }
    return value;
  },
};

Object.assign(globalThis, { slide2048: probe });
process.on("exit", () => fs.appendFileSync(TRACE, isOn() ? `${events}.\n` : events));
