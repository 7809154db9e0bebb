// Step 5: stop when the useful tiles add up to too little.

#include <algorithm>
#include <array>
#include <iostream>

constexpr int MOVES = 10;
constexpr int MAX_N = 20;

using Line = std::array<int, MAX_N>;  // 0 is an empty cell.
using Board = std::array<Line, MAX_N>;

int n;  // Only the first n rows and columns are used. The other cells stay 0.

// The line after a move towards its start.
Line slide(const Line& line) {
    Line tiles{};
    int count = 0;
    int waiting = 0;  // The last tile placed, or 0 once it has merged: it may not merge again.
    for (int tile : line) {
        if (tile == 0) continue;
        if (tile == waiting) {
            tiles[count - 1] = 2 * tile;
            waiting = 0;
        } else {
            tiles[count++] = tile;
            waiting = tile;
        }
    }
    return tiles;
}

// The board with its columns as rows.
Board transpose(Board board) {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < row; column++) {
            std::swap(board[row][column], board[column][row]);
        }
    }
    return board;
}

// The board with each row reversed.
Board mirror(Board board) {
    for (int row = 0; row < n; row++) std::reverse(board[row].begin(), board[row].begin() + n);
    return board;
}

Board push_left(Board board) {
    for (int row = 0; row < n; row++) board[row] = slide(board[row]);
    return board;
}

Board push_right(Board board) { return mirror(push_left(mirror(board))); }

Board push_up(Board board) { return transpose(push_left(transpose(board))); }

Board push_down(Board board) { return transpose(push_right(transpose(board))); }

int largest_tile(const Board& board) {
    int largest = 0;
    for (const Line& row : board) {
        for (int tile : row) largest = std::max(largest, tile);
    }
    return largest;
}

// The sum of the tiles that are large enough to become part of `target` in time.
int useful_sum(const Board& board, int moves_left, int target) {
    int smallest = target >> moves_left;
    int sum = 0;
    for (const Line& row : board) {
        for (int tile : row) {
            if (tile >= smallest) sum += tile;
        }
    }
    return sum;
}

// The largest tile that this board can reach, or `best` if that is larger.
int search(const Board& board, int moves_left, int best) {
    int largest = largest_tile(board);
    best = std::max(best, largest);  // At every board, not only after the last move.
    if (moves_left == 0) return best;
    if ((largest << moves_left) <= best) return best;  // A move at most doubles the largest tile.
    int target = 2 * best;  // The smallest tile that beats the best.
    if (useful_sum(board, moves_left, target) < target) return best;
    for (auto push : {push_up, push_down, push_left, push_right}) {
        Board moved = push(board);
        if (moved == board) continue;
        best = search(moved, moves_left - 1, best);
    }
    return best;
}

int main() {
    Board board{};
    std::cin >> n;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) std::cin >> board[row][column];
    }
    std::cout << search(board, MOVES, 0) << '\n';
}
