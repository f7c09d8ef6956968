//! Practice in Rust, from end to end.

mod cargo_settings;
#[path = "../common/mod.rs"]
mod common;
mod formats;
mod keeping;
mod looking_back;
mod session;
mod solutions;
mod starting;
mod verdicts;
