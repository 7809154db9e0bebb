// A board and K as an address: #solve?k=5&board=2,2,0/4,0,0/0,0,8. Old links must keep working.

/** @typedef {(string | number)[][]} Rows */

/** @type {(rows: Rows, moves: string) => string} */
export const linkTo = (rows, moves) => `#solve?k=${moves}&board=${rows.map((row) => row.join(",")).join("/")}`;

/**
 * A board in the judge's format. One that is not square gets brackets, so that no cell is taken
 * for a size.
 * @param {Rows} rows
 * @returns {string}
 */
export function textOf(rows) {
  if (rows.every((row) => row.length === rows.length)) return [rows.length, ...rows.map((row) => row.join(" "))].join("\n");
  return `[${rows.map((row) => `[${row.join(", ")}]`).join(",\n ")}]`;
}

/** @returns {{text: string, moves: string} | undefined} What the page's address holds. */
export function linked() {
  const query = new URLSearchParams(location.hash.replace(/^#solve\??/, ""));
  const rows = query.get("board")?.split("/").map((row) => row.split(","));
  return rows && { text: textOf(rows), moves: query.get("k") ?? "5" };
}
