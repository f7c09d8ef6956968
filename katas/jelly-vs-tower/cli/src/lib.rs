//! The inside of the `jelly` program. None of it is public API.
#![doc(hidden)]

pub mod balance;
mod commands;
mod dice;
pub mod files;
mod log;
mod picture;
mod play;
mod playthrough;
mod report;
mod serve;
mod solve;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    kata_console::output::finish(commands::Cli::parse().run())
}
