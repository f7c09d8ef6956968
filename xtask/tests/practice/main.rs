//! Practice in Rust, from end to end.

#[path = "../common/mod.rs"]
mod common;
mod formats;
mod keeping;
mod looking_back;
mod session;
mod starting;
mod verdicts;
