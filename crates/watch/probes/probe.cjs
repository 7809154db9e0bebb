// The probe for JavaScript. The events are those of `trace.rs`.
"use strict";
const fs = require("fs");

const TRACE = require("path").resolve("slide2048.trace");
// A larger collection is a queue of boards, and each is seen when it is taken out.
const MOST_GRIDS = 12;
const LONGEST_LINE = 24;
const SAMPLE_EVERY = 85;
const TAIL = 3000;
const TAIL_CALLS = 100;

const header = fs.readFileSync(TRACE, "utf8").trim().split(" ");
const [size, budget, , , mostTurns, mostCalls, search, searchDepth, sampled, asNumbers] = header.map(Number);
let [, , first, last] = header.map(Number);
const followed = header[10];
let events = "";
let reached = 0;
let searches = 0;
let passes = 0;
let isMuted = false;
let showing = "";
let hasText = false;
/** @type {number[]} */
const calls = [];
/** @type {number[]} */
const turns = [];
/** @type {Map<string, string>} */
const reported = new Map();
const isOn = () => !isMuted && events.length < budget;

/**
 * The fields of an object. A getter is the program's code, which a probe must not run.
 * @type {(value: object) => [string, any][]}
 */
const fieldsOf = (value) => Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => field.enumerable).map(([name, field]) => [name, field.value]);

/** @type {(value: any) => any[]} */
const partsOf = (value) => (isSequence(value) ? Array.from(value) : fieldsOf(value).map(([, part]) => part));

/** @type {(value: any) => boolean} */
const isSequence = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * The number in a cell, which may also hold a flag. NaN if it has none.
 * @param {any} cell
 * @returns {number}
 */
function tile(cell) {
  if (typeof cell === "number") return cell;
  if (typeof cell === "string") {
    hasText = true;
    return Number(cell);
  }
  if (!cell || typeof cell !== "object") return NaN;
  const parts = partsOf(cell);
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
    for (let index = 0; index < side * side; index++) {
      const [row, column] = [rows[Math.floor(index / side)], index % side];
      cells.push(tile(row[column]));
      if (asNumbers && typeof row[column] === "string" && !isNaN(cells[index])) row[column] = cells[index];
    }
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
  if (whole || (isSequence(value) && value.length > MOST_GRIDS)) return whole;
  const parts = partsOf(value);
  return parts.length > MOST_GRIDS ? "" : parts.map((part) => grids(part, level + 1)).join("");
}

function stop() {
  fs.appendFileSync(TRACE, events);
  process.removeAllListeners("exit");
  process.exit(1);
}

/**
 * The run is given up, after a close look at what it does next.
 * @param {string} event
 */
function giveUp(event) {
  if (last) return;
  events += event;
  [first, last] = [reached + 1, reached + 1 + TAIL];
}

/** @type {(value: unknown) => boolean} */
const isPlain = (value) => ["number", "boolean"].includes(typeof value) || (typeof value === "string" && value.length < 16);

/** @type {(value: unknown) => string} */
const written = (value) => (typeof value === "string" ? JSON.stringify(value) : String(value));

/** @type {Map<object, number>} */
const rows = new Map();
/** @type {(row: object) => number | undefined} */
const numberOf = (row) => (rows.has(row) ? rows : rows.set(row, rows.size)).get(row);

const probe = {
  isClose: false,
  /** @type {(site: number) => void} */
  at(site) {
    if (mostTurns) turns[site + 1] = 0;
    if (++reached === last) stop();
    if (site === sampled) isMuted = passes++ % SAMPLE_EVERY >= 2;
    probe.isClose = first > 0 && reached >= first;
    if (isOn()) events += `${site}\n`;
    if (probe.isClose && mostCalls) events += `${site} ${calls.length}\n`;
  },
  /** @type {(site: number) => void} */
  turn(site) {
    if (mostTurns && ++turns[site] === mostTurns) giveUp(`@ ${site}\n`);
    probe.at(site);
  },
  /** @type {(site: number) => boolean} */
  isTooDeep: (site) => site === search && searches === searchDepth,
  /** @type {(site: number, values: unknown[]) => void} */
  enter(site, values) {
    if (calls.push(site) === mostCalls) giveUp(`^ ${site}\n`);
    if (mostCalls && calls.length > mostCalls + TAIL_CALLS) stop();
    if (site === search) searches++;
    if (isOn()) events += `> ${site} ${values.filter(isPlain).map(written).join(" ")}\n`;
  },
  leave() {
    if (calls.pop() === search) searches--;
    if (isOn()) events += "<\n";
  },
  /** @type {<T>(key: string, value: T) => T} */
  see(key, value) {
    if (!(isOn() || asNumbers) || typeof value !== "object") return value;
    hasText = false;
    const cells = grids(value, 0);
    const isShared = Array.isArray(value) && isSequence(value[0]) && value[0] === value[1];
    const seen = cells && (hasText ? " text" : isShared ? " shared" : "") + cells;
    if (isOn() && seen !== (reported.get(key) ?? "")) {
      reported.set(key, seen);
      events += `= ${key}${seen}\n`;
    }
    return value;
  },
  /** @type {(site: number, isAfter: boolean) => void} */
  showing(site, isAfter) {
    showing = `${isAfter ? ";" : ":"} ${reached} ${site}`;
  },
  /** @type {(name: string, value: any, field?: string) => void} */
  show(name, value, field) {
    if (followed !== "*" && followed !== name) return;
    if (field) value = Object.getOwnPropertyDescriptor(value, field)?.value;
    const items = isSequence(value) && value.length <= LONGEST_LINE ? partsOf(value) : [null];
    if (isPlain(value)) events += `${showing} ${name} ${written(value)}\n`;
    else if (Array.isArray(value) && isSequence(value[1])) events += `${showing} ${name} @${numberOf(value[1])}\n`;
    else if (items.every(isPlain)) events += `${showing} ${name} [${items.map(written).join(", ")}]\n`;
  },
};

Object.assign(globalThis, { slide2048: probe });
process.on("exit", () => fs.appendFileSync(TRACE, isOn() ? `${events}.\n` : events));
