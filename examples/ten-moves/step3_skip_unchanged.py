"""Step 3: skip a move that changes nothing."""

MOVES = 10

Line = tuple[int, ...]  # 0 is an empty cell.
Board = tuple[Line, ...]


def slide(line: Line) -> Line:
    """The line after a move towards its start."""
    tiles: list[int] = []
    waiting = 0  # The last tile placed, or 0 once it has merged: it may not merge again.
    for tile in line:
        if tile == 0:
            continue
        if tile == waiting:
            tiles[-1] = 2 * tile
            waiting = 0
        else:
            tiles.append(tile)
            waiting = tile
    return tuple(tiles) + (0,) * (len(line) - len(tiles))


def transpose(board: Board) -> Board:
    """The board with its columns as rows."""
    return tuple(zip(*board))


def push_left(board: Board) -> Board:
    return tuple(slide(row) for row in board)


def push_right(board: Board) -> Board:
    return tuple(slide(row[::-1])[::-1] for row in board)


def push_up(board: Board) -> Board:
    return transpose(push_left(transpose(board)))


def push_down(board: Board) -> Board:
    return transpose(push_right(transpose(board)))


def largest_tile(board: Board) -> int:
    return max(map(max, board))


def search(board: Board, moves_left: int, best: int) -> int:
    """The largest tile that this board can reach, or `best` if that is larger."""
    best = max(best, largest_tile(board))  # At every board, not only after the last move.
    if moves_left == 0:
        return best
    for push in (push_up, push_down, push_left, push_right):
        moved = push(board)
        if moved == board:
            continue
        best = search(moved, moves_left - 1, best)
    return best


def main() -> None:
    n = int(input())
    board = tuple(tuple(map(int, input().split())) for _ in range(n))
    print(search(board, MOVES, 0))


main()
