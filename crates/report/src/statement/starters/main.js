const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(lines[0]);
const board = [];
for (let row = 0; row < n; row++) {
  board.push(lines[row + 1].trim().split(" ").map(Number));
}

// board[row][column] is a tile, or 0 for an empty cell.
// Write your code here. Print the largest tile that you can make.
