// Tries every sequence of moves. That is quick enough for five moves, and not for ten.
#include <algorithm>
#include <cstdio>
#include <vector>

const int MOVES = 5;

using Row = std::vector<int>;
using Board = std::vector<Row>;

Row slide_left(const Row &row) {
    Row result;
    int waiting = 0;
    for (int tile : row) {
        if (tile == 0) continue;
        if (tile == waiting) {
            result.back() *= 2;
            waiting = 0;
        } else {
            result.push_back(waiting = tile);
        }
    }
    result.resize(row.size());
    return result;
}

// Sliding left after each of four quarter turns tries all four moves.
Board turn(const Board &board) {
    Board result(board.size());
    for (auto row = board.rbegin(); row != board.rend(); ++row)
        for (unsigned column = 0; column < row->size(); column++)
            result[column].push_back((*row)[column]);
    return result;
}

int search(Board board, int moves_left) {
    int best = 0;
    for (const Row &row : board) best = std::max(best, *std::max_element(row.begin(), row.end()));
    for (int turns = 0; moves_left > 0 && turns < 4; turns++) {
        Board next;
        for (const Row &row : board) next.push_back(slide_left(row));
        best = std::max(best, search(next, moves_left - 1));
        board = turn(board);
    }
    return best;
}

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    Board board(side, Row(side));
    for (Row &row : board)
        for (int &tile : row)
            if (std::scanf("%d", &tile) != 1) return 1;
    std::printf("%d\n", search(board, MOVES));
}
