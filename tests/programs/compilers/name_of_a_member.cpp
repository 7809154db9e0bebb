// Right for GCC. For libc++ the name count is taken, and a macro would change the set's too.
#include <set>
#include "../slide.h"
using namespace std;

int count;

int main() {
    count = set<int>{5}.count(5);
    printf("%d\n", search(read_board(), 5 * count, -1, 0));
}
