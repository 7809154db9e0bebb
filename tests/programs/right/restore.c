/* Recursion on one global board that counts from 1, and is restored after each move. */
#include <stdio.h>
#include <string.h>

int n, best, board[22][22];

void push(int r, int c, int down, int across) {
    int line[22] = {0}, count = 0, open = 0;
    for (int i = 0; i < n; i++) {
        int tile = board[r + i * down][c + i * across];
        if (tile == 0) continue;
        open = !(open && line[count - 1] == tile);
        if (open) line[count++] = tile;
        else line[count - 1] *= 2;
    }
    for (int i = 0; i < n; i++) board[r + i * down][c + i * across] = line[i];
}

void search(int depth) {
    int saved[22][22];
    if (depth == 5) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (board[r][c] > best) best = board[r][c];
        return;
    }
    memcpy(saved, board, sizeof board);
    for (int way = 0; way < 4; way++) {
        for (int i = 1; i <= n; i++) {
            if (way == 0) push(1, i, 1, 0);
            if (way == 1) push(n, i, -1, 0);
            if (way == 2) push(i, 1, 0, 1);
            if (way == 3) push(i, n, 0, -1);
        }
        search(depth + 1);
        memcpy(board, saved, sizeof board);
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &board[1 + i / n][1 + i % n]) != 1) return 1;
    search(0);
    printf("%d\n", best);
    return 0;
}
