//! The inside of the `jelly` program. None of it is public API.
#![doc(hidden)]

pub mod balance;
mod commands;
pub mod files;
mod picture;
mod play;
mod report;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    kata_console::output::finish(commands::Cli::parse().run())
}
