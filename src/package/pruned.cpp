// Searches the sequences of moves, and leaves out those that cannot beat the best tile so far.
#include <algorithm>
#include <cstdio>

const int MOVES = 5;

struct Board {
    int cell[20][20];
};

int side, best;

// The directions are up, down, left and right, in that order.
int &at(Board &board, int direction, int line, int from_wall) {
    int place = direction % 2 ? side - 1 - from_wall : from_wall;
    return direction < 2 ? board.cell[place][line] : board.cell[line][place];
}

// Says whether anything changed.
bool slide(Board &board, int direction) {
    bool changed = false;
    for (int line = 0; line < side; line++) {
        int filled = 0, waiting = 0;
        for (int from = 0; from < side; from++) {
            int tile = at(board, direction, line, from);
            if (tile == 0) continue;
            at(board, direction, line, from) = 0;
            if (tile == waiting) {
                at(board, direction, line, filled - 1) = 2 * tile;
                waiting = 0;  // It has merged.
            } else {
                at(board, direction, line, filled++) = waiting = tile;
            }
            changed |= filled <= from;
        }
    }
    return changed;
}

void search(const Board &board, int moves_left) {
    for (int row = 0; row < side; row++)
        best = std::max(best, *std::max_element(board.cell[row], board.cell[row] + side));

    // A tile doubles at most once a move, so smaller ones cannot become part of a new best.
    int target = 2 * best, smallest = target >> moves_left, useful = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            if (board.cell[row][column] >= smallest) useful += board.cell[row][column];
    if (useful < target) return;

    for (int direction = 0; direction < 4; direction++) {
        Board next = board;
        if (slide(next, direction)) search(next, moves_left - 1);
    }
}

int main() {
    Board board = {};
    if (std::scanf("%d", &side) != 1) return 1;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            if (std::scanf("%d", &board.cell[row][column]) != 1) return 1;
    search(board, MOVES);
    std::printf("%d\n", best);
}
