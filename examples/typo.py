"""A solution with one wrong index. Try `slide2048 check examples/typo.py`."""

Board = list[list[int]]


def left(board: Board) -> Board:
    moved = [[0] * size for _ in board]
    for row in range(size):
        tiles = merge(board[row])
        for column in range(len(tiles)):
            moved[row][column] = tiles[column]
    return moved


def right(board: Board) -> Board:
    return [row[::-1] for row in left([row[::-1] for row in board])]


def up(board: Board) -> Board:
    moved = [[0] * size for _ in board]
    for column in range(size):
        tiles = merge([row[column] for row in board])
        for row in range(len(tiles)):
            moved[row][column] = tiles[row]
    return moved


def down(board: Board) -> Board:
    moved = [[0] * size for _ in board]
    for column in range(size):
        tiles = merge([row[column] for row in reversed(board)])
        for row in range(len(tiles)):
            moved[size - 1 - row][row] = tiles[row]
    return moved


def merge(line: list[int]) -> list[int]:
    """The tiles of a line after a move, starting at the wall."""
    waiting, tiles = [tile for tile in line if tile], []
    while waiting:
        tiles.append(waiting.pop(0))
        if waiting and waiting[0] == tiles[-1]:
            tiles[-1] += waiting.pop(0)
    return tiles


def search(board: Board, moves_left: int) -> int:
    if moves_left == 0:
        return max(map(max, board))
    return max(search(move(board), moves_left - 1) for move in (up, down, left, right))


size = int(input())
print(search([list(map(int, input().split())) for _ in range(size)], 5))
