//! Your solution. Start with a test, in `tests/rules.rs`.
