//! Tests that need more than Rust: Python, Node, cargo-mutants and tmux.

#[path = "../common/mod.rs"]
mod common;
mod grading;
mod languages;
mod manual;
#[cfg(unix)]
mod terminal;
