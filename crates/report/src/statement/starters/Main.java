import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            StringTokenizer numbers = new StringTokenizer(reader.readLine());
            for (int column = 0; column < n; column++) {
                board[row][column] = Integer.parseInt(numbers.nextToken());
            }
        }

        // board[row][column] is a tile, or 0 for an empty cell.
        // Write your code here. Print the largest tile that you can make.
    }
}
