/* Right, in the C that GCC took until version 14. */
#include "../slide.h"

show(int *answer) {
    if (!answer) return;
    printf("%d\n", *answer);
}

main() {
    unsigned answer[1][1];
    memset(answer, 0, sizeof answer);
    answer[0][0] = search(read_board(), 5, -1, 0);
    show(answer);
    return 0;
}
