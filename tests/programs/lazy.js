// Prints the largest tile without making a move.
const [, ...tiles] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
console.log(Math.max(...tiles));
