// Names that libc++ takes and GCC 11 leaves free. It is wrong: line 22 is past the array's end.
#include <cassert>
#include <cstdio>
#include <vector>
using namespace std;

int array[21][21], count, find, y1;

struct Saved {
    int cells[21][21];
};

int search(int size) {
    vector<Saved> saved(1);
    saved[0].cells[y1][find] = array[count][count];
    return size;
}

int main() {
    int size = 0;
    assert(scanf("%d", &size) == 1);
    array[search(size) * 10000000][0] = 1;
    printf("%d\n", array[size][0]);
}
