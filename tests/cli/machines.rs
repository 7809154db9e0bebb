//! What differs between shells, compilers and systems.
