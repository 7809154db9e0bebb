//! What to do about a compiler that differs from the judge's.
