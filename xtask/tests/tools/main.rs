//! Tests that need more than Rust: Python, Node, cargo-mutants, git, strace and tmux.

#[path = "../common/mod.rs"]
mod common;
mod grading;
#[cfg(target_os = "linux")]
mod interruptions;
mod languages;
mod manual;
mod repositories;
#[cfg(unix)]
mod terminal;
