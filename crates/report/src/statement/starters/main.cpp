#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            cin >> board[row][column];
        }
    }

    // board[row][column] is a tile, or 0 for an empty cell.
    // Write your code here. Print the largest tile that you can make.

    return 0;
}
