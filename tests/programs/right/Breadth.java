import java.util.ArrayDeque;
import java.util.Scanner;

/** A queue of boards, each in an object. */
public class Breadth {
    static int n;

    static class State {
        int[][] cells = new int[n][n];
        int moves;
    }

    static State move(State from, int way) {
        State to = new State();
        for (int line = 0; line < n; line++) {
            int filled = 0, last = 0;
            for (int i = 0; i < n; i++) {
                int at = way % 2 == 0 ? i : n - 1 - i;
                int tile = way < 2 ? from.cells[at][line] : from.cells[line][at];
                if (tile == 0) continue;
                if (tile == last) filled--;
                last = tile == last ? 0 : tile;
                at = way % 2 == 0 ? filled++ : n - 1 - filled++;
                if (way < 2) to.cells[at][line] += tile;
                else to.cells[line][at] += tile;
            }
        }
        to.moves = from.moves + 1;
        return to;
    }

    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        ArrayDeque<State> waiting = new ArrayDeque<>();
        State state = new State();
        for (int i = 0; i < n * n; i++) state.cells[i / n][i % n] = input.nextInt();
        int best = 0;
        for (; state != null; state = waiting.poll()) {
            for (int[] row : state.cells) for (int tile : row) best = Math.max(best, tile);
            for (int way = 0; way < 4 && state.moves < 5; way++) waiting.add(move(state, way));
        }
        System.out.println(best);
    }
}
