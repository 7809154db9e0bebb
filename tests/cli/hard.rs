//! What is said about ten moves, and about a program in another format.
