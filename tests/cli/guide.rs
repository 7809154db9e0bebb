//! The programs of the guide from five moves to ten.
