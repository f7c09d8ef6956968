//! Tests that need more than Rust: Python, Node, cargo-mutants, git, strace and tmux.

#[path = "../common/mod.rs"]
mod common;
mod csharp;
mod data_katas;
mod go;
mod grading;
#[cfg(target_os = "linux")]
mod interruptions;
mod java;
mod languages;
mod manual;
mod python;
mod repositories;
#[cfg(unix)]
mod terminal;
mod typescript;
