// Right, with what only Linux and GCC have by themselves.
#include <bits/stdc++.h>
#include <malloc.h>
#include "../slide.h"

int main() {
    std::valarray<int> best(search(read_board(), 5, -1, 0), 1);
    char *digits = (char *)calloc(20, 1);
    std::to_chars(digits, digits + 19, best.max());
    printf("%" PRIdMAX "\n", strtoimax(digits, nullptr, 10));
}
