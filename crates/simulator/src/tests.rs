//! The simulator against the real languages, on small programs.
