/* Never plays the same direction twice running. */
#include "slide.h"

int main(void) {
    printf("%d\n", search(read_board(), 5, -1, 1));
    return 0;
}
