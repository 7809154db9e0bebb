/* A plain solution for the C and C++ test programs. */
#include <stdio.h>

struct Board { int size, cell[20][20]; };

static struct Board read_board(void) {
    struct Board board = {0, {{0}}};
    if (scanf("%d", &board.size) != 1) return board;
    for (int at = 0; at < board.size * board.size; at++)
        if (scanf("%d", &board.cell[at / board.size][at % board.size]) != 1) break;
    return board;
}

static int *cell(struct Board *board, int direction, int line, int from_wall) {
    int at = direction % 2 ? board->size - 1 - from_wall : from_wall;
    return direction < 2 ? &board->cell[at][line] : &board->cell[line][at];
}

static int search(struct Board board, int moves, int last, int never_repeat) {
    int best = 0;
    for (int at = 0; at < board.size * board.size; at++)
        if (board.cell[at / board.size][at % board.size] > best) best = board.cell[at / board.size][at % board.size];
    for (int direction = 0; moves > 0 && direction < 4; direction++) {
        if (never_repeat && direction == last) continue;
        struct Board next = {board.size, {{0}}};
        for (int line = 0; line < board.size; line++)
            for (int at = 0, filled = 0, waiting = 0; at < board.size; at++) {
                int tile = *cell(&board, direction, line, at);
                if (tile && tile == waiting) *cell(&next, direction, line, filled - 1) *= 2, waiting = 0;
                else if (tile) *cell(&next, direction, line, filled++) = waiting = tile;
            }
        int found = search(next, moves - 1, direction, never_repeat);
        if (found > best) best = found;
    }
    return best;
}
