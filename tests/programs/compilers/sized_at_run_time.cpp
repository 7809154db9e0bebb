// Right for GCC. Clang refuses it.
#include "../slide.h"

int main() {
    Board board = read_board();
    int best[board.size][board.size] = {0};
    best[0][0] = search(board, 5, -1, 0);
    printf("%d\n", best[0][0]);
}
