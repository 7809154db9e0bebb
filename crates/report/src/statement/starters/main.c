#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int n;
int board[20][20];

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (scanf("%d", &board[row][column]) != 1) return 1;
        }
    }

    // board[row][column] is a tile, or 0 for an empty cell.
    // Write your code here. Print the largest tile that you can make.

    return 0;
}
