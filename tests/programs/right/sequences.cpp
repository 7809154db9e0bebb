// Every sequence of moves, on a board that is rotated and never rotated back.
#include <algorithm>
#include <iostream>
#include <vector>
#define REP(i, n) for (int i = 0; i < (n); i++)
int n;

struct Game {
    std::vector<std::vector<int>> cells;

    void rotate() {
        auto old = cells;
        REP(r, n) REP(c, n) cells[c][n - 1 - r] = old[r][c];
    }

    void push() {
        for (auto &row : cells) {
            std::vector<int> line;
            bool may_merge = false;
            for (int tile : row) {
                if (tile == 0) continue;
                may_merge = !(may_merge && line.back() == tile);
                if (may_merge) line.push_back(tile);
                else line.back() *= 2;
            }
            line.resize(n);
            row = line;
        }
    }
};

int main() {
    std::cin >> n;
    Game start{std::vector(n, std::vector<int>(n))}, game;
    REP(r, n) REP(c, n) std::cin >> start.cells[r][c];
    int best = 0;
    game = start;
    REP(code, 1024) {
        REP(move, 5) {
            REP(turn, code >> 2 * move & 3) game.rotate();
            game.push();
        }
        REP(r, n) REP(c, n) best = std::max(best, game.cells[r][c]);
        game = start;
    }
    std::cout << best << '\n';
}
