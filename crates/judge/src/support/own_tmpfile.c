/* Linked in place of the C library's tmpfile(), which writes outside the folder of the run. */
#include <stdio.h>

FILE *tmpfile(void) {
    static int count;
    char name[40];
    snprintf(name, sizeof name, "slide2048-%d.tmp", ++count);
    return fopen(name, "w+b");
}
