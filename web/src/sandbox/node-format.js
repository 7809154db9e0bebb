// What `console.log` prints in Node.js. Numbers and strings are exact. Anything else is never a
// right answer, so it need only be readable.

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function inspect(value, depth) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(/** @type {Iterable<unknown>} */ (value), (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

/**
 * @param {...unknown} values
 * @returns {string}
 */
export function format(...values) {
  if (values.length === 1) return inspect(values[0], 0);
  if (typeof values[0] === "string") {
    values[0] = values[0].replace(/%[sdifoO]/g, (slot) => (values.length > 1 ? inspect(values.splice(1, 1)[0], 0) : slot));
  }
  return values.map((value) => inspect(value, 0)).join(" ");
}
