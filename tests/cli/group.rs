//! Checking several programs at once.
