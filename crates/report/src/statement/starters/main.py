n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

# board[row][column] is a tile, or 0 for an empty cell.
# Write your code here. Print the largest tile that you can make.
