"""Recursion, with a copy for each direction, and tiles that move one cell at a time."""

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def move(board, down, across):
    merged.clear()
    for row in range(size)[:: -down or 1]:
        for column in range(size)[:: -across or 1]:
            r, c = row, column
            while board[r][c] and 0 <= r + down < size and 0 <= c + across < size:
                nr, nc = r + down, c + across
                if board[nr][nc] == 0:
                    board[nr][nc], board[r][c] = board[r][c], 0
                    r, c = nr, nc
                    continue
                if board[nr][nc] == board[r][c] and (nr, nc) not in merged:
                    board[nr][nc] *= 2
                    board[r][c] = 0
                    merged.add((nr, nc))
                break


def search(board, depth):
    global best
    best = max(best, *map(max, board))
    if depth == 5:
        return
    for down, across in STEPS:
        moved = [row[:] for row in board]
        move(moved, down, across)
        if moved != board:
            search(moved, depth + 1)


size, best, merged = int(input()), 0, set()
search([list(map(int, input().split())) for _ in range(size)], 0)
print(best)
