// Recursion on a board that is one flat array.
const [n, ...start] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const ways = [(l, i) => i * n + l, (l, i) => (n - 1 - i) * n + l, (l, i) => l * n + i, (l, i) => l * n + n - 1 - i];

const move = (board, way) => {
  const moved = board.map(() => 0);
  for (let line = 0; line < n; line++) {
    let filled = 0;
    for (let i = 0; i < n; i++) {
      const tile = board[ways[way](line, i)];
      if (tile === 0) continue;
      if (moved[ways[way](line, filled)] === tile) {
        moved[ways[way](line, filled++)] *= 2;
        continue;
      }
      if (moved[ways[way](line, filled)] !== 0) filled++;
      moved[ways[way](line, filled)] = tile;
    }
  }
  return moved;
};

function search(board, left) {
  let best = Math.max(...board);
  for (let way = 0; way < 4 && left > 0; way++) best = Math.max(best, search(move(board, way), left - 1));
  return best;
}

console.log(search(start, 5));
