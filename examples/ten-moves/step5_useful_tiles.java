// Step 5: stop when the useful tiles add up to too little.

import java.util.Arrays;
import java.util.Scanner;

class Main {
    static final int MOVES = 10;

    enum Direction { UP, DOWN, LEFT, RIGHT }

    static int n;  // A board has n rows and n columns. 0 is an empty cell.

    // The line after a move towards its start.
    static int[] slide(int[] line) {
        int[] tiles = new int[n];
        int count = 0;
        int waiting = 0;  // The last tile placed, or 0 once it has merged: it may not merge again.
        for (int tile : line) {
            if (tile == 0) continue;
            if (tile == waiting) {
                tiles[count - 1] = 2 * tile;
                waiting = 0;
            } else {
                tiles[count++] = tile;
                waiting = tile;
            }
        }
        return tiles;
    }

    // The board with its columns as rows.
    static int[][] transpose(int[][] board) {
        int[][] transposed = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                transposed[row][column] = board[column][row];
            }
        }
        return transposed;
    }

    // The board with each row reversed.
    static int[][] mirror(int[][] board) {
        int[][] mirrored = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                mirrored[row][column] = board[row][n - 1 - column];
            }
        }
        return mirrored;
    }

    static int[][] pushLeft(int[][] board) {
        int[][] moved = new int[n][];
        for (int row = 0; row < n; row++) moved[row] = slide(board[row]);
        return moved;
    }

    static int[][] pushRight(int[][] board) {
        return mirror(pushLeft(mirror(board)));
    }

    // The board after a move. It is a new array, with new rows.
    static int[][] push(int[][] board, Direction direction) {
        if (direction == Direction.UP) return transpose(pushLeft(transpose(board)));
        if (direction == Direction.DOWN) return transpose(pushRight(transpose(board)));
        if (direction == Direction.LEFT) return pushLeft(board);
        return pushRight(board);
    }

    static int largestTile(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int tile : row) largest = Math.max(largest, tile);
        }
        return largest;
    }

    // The sum of the tiles that are large enough to become part of `target` in time.
    static int usefulSum(int[][] board, int movesLeft, int target) {
        int smallest = target >> movesLeft;
        int sum = 0;
        for (int[] row : board) {
            for (int tile : row) {
                if (tile >= smallest) sum += tile;
            }
        }
        return sum;
    }

    // The largest tile that this board can reach, or `best` if that is larger.
    static int search(int[][] board, int movesLeft, int best) {
        int largest = largestTile(board);
        best = Math.max(best, largest);  // At every board, not only after the last move.
        if (movesLeft == 0) return best;
        if ((largest << movesLeft) <= best) return best;  // A move at most doubles `largest`.
        int target = 2 * best;  // The smallest tile that beats the best.
        if (usefulSum(board, movesLeft, target) < target) return best;
        for (Direction direction : Direction.values()) {
            int[][] moved = push(board, direction);
            if (Arrays.deepEquals(moved, board)) continue;  // `==` would not compare the tiles.
            best = search(moved, movesLeft - 1, best);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) board[row][column] = input.nextInt();
        }
        System.out.println(search(board, MOVES, 0));
    }
}
