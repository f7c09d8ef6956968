//! Tests that need more than Rust: the other languages, git, strace, tmux and Chromium.

mod coaching;
#[path = "../common/mod.rs"]
mod common;
mod csharp;
mod data_katas;
mod go;
#[cfg(target_os = "linux")]
mod interruptions;
mod java;
mod languages;
mod manual;
mod python;
mod repositories;
#[cfg(unix)]
mod room;
mod terminal;
mod typescript;
