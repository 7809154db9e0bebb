// Accepts exactly the inputs that the statement allows, byte for byte.
#include <cstdio>
#include <cstdlib>

// The exit statuses that the package format asks for.
const int VALID = 42, INVALID = 43;

int line = 1;

void require(bool holds, const char *what) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, what);
    std::exit(INVALID);
}

// Reads a number of up to four digits, and the space or newline after it.
int read_number(bool ends_line) {
    int number = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9') {
        require(digits == 0 || number > 0, "no leading zero");
        require(++digits <= 4, "at most four digits");
        number = 10 * number + (next - '0');
    }
    require(digits > 0, "a number");
    require(next == (ends_line ? '\n' : ' '), ends_line ? "a newline" : "a space");
    return number;
}

int main() {
    int side = read_number(true), tiles = 0;
    require(1 <= side && side <= 20, "a size from 1 to 20");
    for (int row = 0; row < side; row++) {
        line++;
        for (int column = 0; column < side; column++) {
            int cell = read_number(column == side - 1);
            bool is_tile = 2 <= cell && cell <= 1024 && (cell & (cell - 1)) == 0;
            require(cell == 0 || is_tile, "0, or a power of two from 2 to 1024");
            tiles += is_tile;
        }
    }
    require(tiles > 0, "at least one tile");
    line++;
    require(std::getchar() == EOF, "the end of the input");
    return VALID;
}
