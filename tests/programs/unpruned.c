/* Right at ten moves, and far too slow. */
#include "slide.h"

int main(void) {
    printf("%d\n", search(read_board(), 10, -1, 0));
    return 0;
}
