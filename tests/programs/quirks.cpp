// Right, but with the habits of a local IDE: an input file, a local header and a pause.
#include <bits/stdc++.h>
#include "slide.h"

int main() {
    freopen("res/input.txt", "r", stdin);
    struct Board board = read_board();
    printf("%d", search(board, 5, -1, 0));
    system("pause");
}
