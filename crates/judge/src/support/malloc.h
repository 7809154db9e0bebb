/* For systems without this header, such as macOS. With GCC on Linux it brings stdio.h too. */
#include <stdio.h>
#include <stdlib.h>
