// C++20, and wrong: line 9 is past the end of the vector.
#include <algorithm>
#include <vector>
#include "../slide.h"

int main() {
    Board board = read_board();
    std::vector<int> row(board.size - 1);
    row.at(board.size - 1) = search(board, 5, -1, 0);
    printf("%d\n", std::ranges::max(row));
}
