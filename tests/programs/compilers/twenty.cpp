// C++20, and wrong: line 8 is past the end of the vector.
#include <bits/stdc++.h>
#include "../slide.h"

int main() {
    Board board = read_board();
    std::vector<int> row(board.size - 1);
    row.at(board.size - 1) = search(board, 5, -1, 0);
    std::cout << std::ranges::max(row);
}
