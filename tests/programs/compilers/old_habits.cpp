// Right, with what only clang refuses, a name that C++20 takes, and a pause that a judge leaves out.
#include <bits/stdc++.h>
#include "../slide.h"
using namespace std;

int span;

int main() {
    register long long best = search(read_board(), 5, -1, 0);
    int narrow[] = {best};
    cout << narrow[span];
#ifndef ONLINE_JUDGE
    system("pause");
#endif
}
