"""A solution that passes the sample and is still wrong. Try `slide2048 check examples/wrong.py`."""

Board = list[list[int]]


def slide(row: list[int]) -> list[int]:
    """Push one row to the left."""
    result: list[int] = []
    for tile in row:
        if result and result[-1] == tile:
            result[-1] *= 2
        elif tile:
            result.append(tile)
    return result + [0] * (len(row) - len(result))


def search(board: Board, moves_left: int) -> int:
    """The largest tile within so many moves."""
    best = max(map(max, board))
    for _ in range(4 if moves_left else 0):
        best = max(best, search([slide(row) for row in board], moves_left - 1))
        board = [list(column) for column in zip(*reversed(board))]
    return best


size = int(input())
print(search([list(map(int, input().split())) for _ in range(size)], 5))
